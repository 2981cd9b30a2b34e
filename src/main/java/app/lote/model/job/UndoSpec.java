package app.lote.model.job;

import app.lote.text.Message;

/** Take back what the parent job changed. */
public record UndoSpec() implements JobSpec {

    /** An undo's id is its parent's with a minus sign, so that it uses up no number. */
    public static long idFor(long parent) {
        return -parent;
    }

    @Override
    public JobKind kind() {
        return JobKind.UNDO;
    }

    @Override
    public Message title() {
        return Message.of("core.activity.undoing");
    }
}
