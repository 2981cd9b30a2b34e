package app.lote.ui.kit.navigation;

/** Keeps a stray Escape or click from throwing away what the user has typed into a form. */
public final class UnsavedChanges {
    private UnsavedChanges() {}

    /** Leaves at once if nothing was edited, and otherwise asks first. */
    public static void leave(ScreenContext context, boolean edited, Runnable leave) {
        if (!edited) {
            leave.run();
            return;
        }
        context.ask(context.text("ui.discard.heading"))
                .saying(context.text("ui.discard.text"))
                .orElse(context.text("ui.discard.back"))
                .offerDrastic(context.text("ui.discard.confirm"), leave)
                .show();
    }
}
