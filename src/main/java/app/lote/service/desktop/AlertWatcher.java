package app.lote.service.desktop;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.settings.Settings;
import app.lote.service.Lote;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Tells the user once of each thing that needs a look, unless it came up while they were looking at the window. */
public final class AlertWatcher implements AutoCloseable {
    /** A list goes stale with no change to signal it. */
    private static final Duration TICK = Duration.ofMinutes(1);

    private static final int MOST_AT_ONCE = 3;
    private static final int LONGEST_TEXT = 240;

    private final Lote lote;
    private final BooleanSupplier looking;
    private final BiPredicate<String, String> notifier;
    /** Null until the first check, since the database is not open when this is made. */
    private @Nullable Set<String> notified;

    private volatile boolean closed;

    /** The notifier gets a title and a text, and says whether it has shown them. If not, it is asked again later. */
    public AlertWatcher(Lote lote, BooleanSupplier looking, BiPredicate<String, String> notifier) {
        this.lote = lote;
        this.looking = looking;
        this.notifier = notifier;
    }

    public void start() {
        lote.changes().keepChecking("alerts", TICK, () -> closed, this::check);
    }

    @Override
    public void close() {
        closed = true;
    }

    void check() {
        List<JobStatus> jobs = lote.jobs().recent(0);
        Map<String, Alert> current = new LinkedHashMap<>();
        Alert.all(lote, jobs).forEach(alert -> current.put(alert.key(), alert));
        Set<String> before = notified != null ? notified : lote.notifiedAlerts().all();
        Set<String> told = new HashSet<>(before);
        // A solved alert is forgotten, so that it is notified again if it returns. Not while a job runs, which may
        // fail in the same way.
        if (jobs.stream().noneMatch(job -> job.state() == JobState.RUNNING)) {
            told.retainAll(current.keySet());
        }
        List<Alert> fresh = current.values().stream()
                .filter(alert -> !told.contains(alert.key()))
                .toList();
        tell(fresh).forEach(alert -> told.add(alert.key()));
        notified = told; // before the write, so that a full disk does not repeat the notifications
        if (!told.equals(before)) {
            lote.notifiedAlerts().replaceAll(told);
        }
    }

    /** Returns the alerts that were shown or need not be. */
    private List<Alert> tell(List<Alert> fresh) {
        if (looking.getAsBoolean() || !lote.preferences().get().background().notifies()) {
            return fresh;
        }
        if (fresh.size() > MOST_AT_ONCE) {
            boolean shown = show(Message.of("desktop.alert.many", fresh.size()), Message.of("desktop.alert.many.text"));
            return shown ? fresh : List.of();
        }
        return fresh.stream().filter(alert -> show(alert.title(), alert.text())).toList();
    }

    private boolean show(Message title, Message text) {
        Settings.Language language = lote.preferences().get().language();
        Texts texts = Texts.forWindow(language.locale(Locale.getDefault()));
        String line = texts.get(text).replaceAll("\\p{Cc}+", " ");
        if (line.codePointCount(0, line.length()) > LONGEST_TEXT) {
            line = line.substring(0, line.offsetByCodePoints(0, LONGEST_TEXT - 1)) + "…";
        }
        return notifier.test(texts.get(title), line);
    }
}
