// example/larkspur/transit/data/Tables.java
public final class Tables {
    public static final String A = "journeys";
    public static final String B = "season_passes";
    public static final String C = "stops";
    public static final String D = "wallet_balance";
    public static final String E = "saved_cards";
    public static final String F = "refund_accounts";
    public static final String G = "concession_proofs";
    public static final String H = "favourite_stops";
}

// example/larkspur/transit/TripProvider.java
public final class TripProvider extends BaseProvider {
    public Cursor query(Uri uri) { return read(Tables.A); }

    public int update(Uri uri, ContentValues values) { return write(Tables.A, values); }
}

// example/larkspur/transit/PassProvider.java
public final class PassProvider extends BaseProvider {
    public Cursor query(Uri uri) { return read(Tables.B); }

    public int update(Uri uri, ContentValues values) {
        return write(uri.getPath().equals("/proof") ? Tables.G : Tables.B, values);
    }
}

// example/larkspur/transit/StopProvider.java
public final class StopProvider extends BaseProvider {
    public Cursor query(Uri uri) { return read(Tables.C); }

    public int update(Uri uri, ContentValues values) {
        requireOwnUid();
        return write(Tables.H, values);
    }
}

// example/larkspur/transit/WalletProvider.java
public final class WalletProvider extends BaseProvider {
    public Cursor query(Uri uri) { return read(Tables.D); }

    public int update(Uri uri, ContentValues values) {
        switch (uri.getPath()) {
            case "/balance":
                throw new UnsupportedOperationException(Tables.D);
            case "/card":
                requireOwnUid();
                return write(Tables.E, values);
            case "/payee":
                return write(Tables.F, values);
            default:
                return 0;
        }
    }
}

// example/larkspur/transit/BaseProvider.java
public abstract class BaseProvider extends ContentProvider {
    public final void requireOwnUid() {
        if (Binder.getCallingUid() != Process.myUid()) throw new SecurityException();
    }
}
