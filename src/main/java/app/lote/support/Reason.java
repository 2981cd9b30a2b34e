package app.lote.support;

/** Why something failed, as far as a program needs to know. */
public enum Reason implements Keyed {
    /** The request itself is wrong. */
    INVALID,
    /** The request is sound, but does not fit what has happened so far. */
    CONFLICT,
    NOT_FOUND,
    /** The file cannot be read as a sheet. */
    BAD_FILE,
    TOO_LARGE,
    /** The file can be read in more than one way, and the user must choose. */
    NEEDS_DECISION,
    /** A price service or a shop refused the secret, or there is none. */
    UNAUTHORIZED,
    /** A price source, a shop or a link is set up wrongly, so asking again will not help. */
    BAD_SOURCE,
    /** A price service, a shop or a link cannot be reached, or fails every request. */
    UNAVAILABLE,
    EXPIRED,
    STALLED,
    CRASHED,
    DISK_FULL,
    STORAGE,
    /** The database is missing, has lost commits, or cannot be read. */
    DAMAGED,
    INTERNAL;

    /** Whether the same work may succeed a little later with nobody doing anything. */
    public boolean mayPass() {
        return this == UNAVAILABLE || this == STALLED || this == CRASHED || this == STORAGE;
    }

    /** Whether the cause behind the message is worth keeping in the log. */
    public boolean deservesLog() {
        return this == STORAGE || this == DAMAGED || this == INTERNAL;
    }
}
