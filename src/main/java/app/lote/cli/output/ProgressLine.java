package app.lote.cli.output;

import app.lote.model.job.Progress;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Progress on standard error: a bar that is redrawn for a person, or a line every few seconds for a log. */
public final class ProgressLine {
    private static final int BAR = 16;
    /** A line that wrapped could not be drawn over. */
    private static final int WIDTH = 79;

    private static final long LOG_INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(3);

    private final Terminal terminal;
    private long lastLogged = System.nanoTime();
    private long lastNoted = lastLogged - LOG_INTERVAL_NANOS;
    private @Nullable Message lastNote;
    private int drawn;

    public ProgressLine(Terminal terminal) {
        this.terminal = terminal;
    }

    public void show(Progress progress) {
        if (progress.waiting() != null && System.nanoTime() - lastNoted >= LOG_INTERVAL_NANOS) {
            note(progress.doing());
        }
        Message doing = progress.waiting() == null ? progress.doing() : Message.of("cli.waiting");
        show(progress.done(), progress.total(), () -> {
            Texts texts = terminal.texts();
            return progress.figures(texts) + " · " + texts.get(doing);
        });
    }

    public void show(int done, @Nullable Integer total, Supplier<String> words) {
        if (terminal.invocation().live()) {
            int filled = total == null || total == 0 ? 0 : (int) ((long) BAR * done / total);
            String bar = total == null ? "" : "[" + "#".repeat(filled) + "-".repeat(BAR - filled) + "] ";
            redraw(bar + words.get());
        } else if (System.nanoTime() - lastLogged >= LOG_INTERVAL_NANOS) {
            lastLogged = System.nanoTime();
            terminal.say("core.text", words.get());
        }
    }

    /** A whole line that stays, said once. */
    public void note(Message message) {
        if (!message.equals(lastNote)) {
            lastNote = message;
            lastNoted = System.nanoTime();
            clear();
            terminal.say(message);
        }
    }

    public void clear() {
        if (drawn > 0) {
            terminal.draw("\r" + " ".repeat(drawn) + "\r");
            drawn = 0;
        }
    }

    private void redraw(String text) {
        String fitted = text.length() > WIDTH ? text.substring(0, WIDTH - 1) + "…" : text;
        terminal.draw("\r" + fitted + " ".repeat(Math.max(0, drawn - fitted.length())));
        drawn = fitted.length();
    }
}
