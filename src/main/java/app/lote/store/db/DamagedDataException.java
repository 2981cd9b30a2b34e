package app.lote.store.db;

/** Stored data contradicts its checksum or itself. {@link Database} turns this into a failure that offers a backup. */
public final class DamagedDataException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The text is for the log. */
    public DamagedDataException(String what) {
        super(what);
    }

    public static void unless(boolean sound, String what) {
        if (!sound) {
            throw new DamagedDataException(what);
        }
    }
}
