package app.lote.model.job;

import app.lote.support.Keyed;
import app.lote.text.Message;

/** Where a job stands, and the one table of where it may go from there. */
public enum JobState implements Keyed {
    QUEUED,
    RUNNING,
    PAUSED,
    INTERRUPTED,
    SUCCEEDED,
    FAILED,
    CANCELLED;

    public boolean canBecome(JobState next) {
        return switch (this) {
            case QUEUED -> next != SUCCEEDED;
            case RUNNING -> next != RUNNING;
            case INTERRUPTED -> next == QUEUED || next == PAUSED || next == FAILED || next == CANCELLED;
            case PAUSED, FAILED -> next == QUEUED || next == CANCELLED;
            case SUCCEEDED, CANCELLED -> false;
        };
    }

    /** It moves on with nobody doing anything. */
    public boolean isActive() {
        return this == QUEUED || this == RUNNING;
    }

    public boolean isResumable() {
        return this == PAUSED || this == INTERRUPTED || this == FAILED;
    }

    public boolean isFinished() {
        return this == SUCCEEDED || this == CANCELLED;
    }

    public Message label() {
        return Message.of("core.state." + key());
    }
}
