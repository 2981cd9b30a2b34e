package app.lote.remote.secret;

/** A secret was saved, or may have been, and cannot be had now. That is not the same as having none. */
public final class SecretUnavailable extends Exception {
    private static final long serialVersionUID = 1;
}
