package app.lote.cli.output;

/** The exit statuses. */
public final class ExitStatus {
    public static final int DONE = 0;
    public static final int FAILED = 1;
    public static final int USAGE = 2;
    public static final int ROWS_REJECTED = 3;
    public static final int INTERRUPTED = 130;

    private ExitStatus() {}
}
