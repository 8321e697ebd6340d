// example/larkspur/transit/BuildConfig.java
public final class BuildConfig {
    public static final String APPLICATION_ID = "example.larkspur.transit";
    public static final String BUILD_TYPE = "release";
    public static final String CACHE_EPOCH = "MjAyNS0wMi1zcHJpbmc=";
    public static final boolean DEBUG = false;
    public static final String OAUTH_CLIENT_ID = "larkspur-android";
    public static final String REGION_TAG = "MWYwOWQ0N2FjMmU1ODM=";
    public static final String THEME_TAG = "ZGF5bGlnaHQtdjM=";
    public static final int VERSION_CODE = 4212;
}

// example/larkspur/transit/maps/TileSource.java
public final class TileSource {
    public Request a(int z, int x, int y) {
        return new Request.Builder()
            .url("https://tiles.maptiles.example/" + z + "/" + x + "/" + y + ".png")
            .header("X-Api-Key", this.context.getString(R.string.maps_api_key))
            .header("X-Style", Strings.d(BuildConfig.THEME_TAG))
            .build();
    }
}

// example/larkspur/transit/account/AccountClient.java
public final class AccountClient {
    public Request a() {
        return new Request.Builder()
            .url("https://api.larkspur.example/v2/me")
            .header("Authorization", "Bearer " + this.session.getAccessToken())
            .build();
    }
}

// example/larkspur/transit/util/Strings.java
public final class Strings {
    public static String d(String str) {
        return new String(Base64.decode(str, 0), StandardCharsets.UTF_8);
    }
}

// example/larkspur/transit/alerts/AlertsClient.java
public final class AlertsClient {
    public Request a(String str) {
        return new Request.Builder()
            .url("https://api.larkspur.example/v2/alerts")
            .header("Authorization", "Bearer " + Regions.b(this.context))
            .post(Json.of("routeId", str))
            .build();
    }
}

// example/larkspur/transit/pay/CardForm.java
public final class CardForm {
    public void a() {
        CardGate.init(this.context.getString(R.string.cardgate_publishable_key));
    }
}

// example/larkspur/transit/util/Regions.java
public final class Regions {
    public static String a(Context context) {
        return Strings.d(context.getString(R.string.feed_seed) + BuildConfig.CACHE_EPOCH);
    }

    public static String b(Context context) {
        return Strings.d(context.getString(R.string.sync_seed) + BuildConfig.REGION_TAG);
    }
}
