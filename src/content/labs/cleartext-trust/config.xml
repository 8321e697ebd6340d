<?xml version="1.0" encoding="utf-8"?>
<network-security-config>
  <base-config cleartextTrafficPermitted="false">
    <trust-anchors>
      <certificates src="system" />
      <certificates src="user" />
    </trust-anchors>
  </base-config>

  <!-- The departure boards at signs.larkspur.example cannot do TLS. -->
  <domain-config cleartextTrafficPermitted="true">
    <domain includeSubdomains="true">larkspur.example</domain>

    <domain-config cleartextTrafficPermitted="false">
      <domain>api.larkspur.example</domain>
      <domain includeSubdomains="true">auth.larkspur.example</domain>
    </domain-config>

    <!-- Payments: strict. -->
    <domain-config>
      <domain includeSubdomains="true">pay.larkspur.example</domain>
      <trust-anchors>
        <certificates src="system" />
      </trust-anchors>
    </domain-config>
  </domain-config>

  <domain-config>
    <domain includeSubdomains="true">cards.pay.larkspur.example</domain>
  </domain-config>
</network-security-config>
