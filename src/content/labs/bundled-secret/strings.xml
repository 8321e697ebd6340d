<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="alerts_off">Stop delay alerts</string>
    <string name="alerts_on">Tell me about delays on this route</string>
    <string name="app_name">Larkspur Transit</string>
    <string name="cardgate_publishable_key">pk_cardgate_83be10f7</string>
    <string name="crash_reporting_id">5d1c7e40-22ab-4f0e-9c55-0e6f3a8b91d2</string>
    <string name="error_offline">You are offline. Saved timetables still work.</string>
    <string name="error_token_expired">Please sign in again.</string>
    <string name="feed_seed">dGltZXRhYmxlLWZlZWQt</string>
    <string name="forgot_password">Forgotten your password?</string>
    <string name="help_url">https://help.larkspur.example/</string>
    <string name="journey_changes">%1$d changes</string>
    <string name="journey_leave_at">Leave at %1$s</string>
    <string name="legacy_push_id">6c745f707573685f323063376161343165303962</string>
    <string name="maps_api_key">pk_maps_51d0c2</string>
    <string name="pass_expires">Your pass runs out on %1$s</string>
    <string name="password_hint">Password</string>
    <string name="secret_question">Name of your first school</string>
    <string name="sign_in">Sign in</string>
    <string name="sign_out">Sign out</string>
    <string name="step_free">Step-free routes only</string>
    <string name="sync_now">Refresh my tickets</string>
    <string name="sync_seed">bHRfYWxlcnRzXzZi</string>
    <string name="ticket_show">Show this code to the driver</string>
    <string name="token_return">Travel tokens can be returned at any kiosk.</string>
    <string name="wallet_top_up">Top up</string>
</resources>
