<?xml version="1.0" encoding="utf-8"?>
<data-extraction-rules>
  <cloud-backup>
    <exclude domain="database" path="cache.db" />
    <exclude domain="sharedpref" path="session.xml" />
  </cloud-backup>
</data-extraction-rules>
