package app.lote.job;

import app.lote.model.job.JobStatus;
import app.lote.model.job.Progress;
import app.lote.model.source.LookupPause;
import app.lote.remote.price.PriceLookups;
import app.lote.store.db.Compaction;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A run's progress and signs of life. The run writes; any thread may read. */
public final class ProgressMeter {
    private static final long RATE_WINDOW_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final long id;
    private final AtomicLong beats = new AtomicLong();
    private final Deque<Sample> samples = new ArrayDeque<>();

    private Progress.Activity activity = Progress.Activity.PREPARING;
    private int done;
    private @Nullable Integer total;
    private volatile @Nullable PriceLookups lookups;

    private record Sample(long nanos, int done) {}

    public ProgressMeter(JobStatus job) {
        this.id = job.id();
        this.done = job.counts().cursor();
        this.total = job.total();
    }

    public Progress progress() {
        PriceLookups prices = lookups;
        LookupPause waiting = prices == null ? null : prices.waiting().orElse(null);
        synchronized (this) {
            return new Progress(id, activity, done, total, rate(), waiting);
        }
    }

    /** Grows with every read, lookup and commit. */
    public long pulse() {
        PriceLookups prices = lookups;
        return beats.get() + (prices == null ? 0 : prices.activity());
    }

    public void beat() {
        beats.incrementAndGet();
    }

    public void watch(PriceLookups prices) {
        lookups = prices;
    }

    public synchronized void counted(long rows) {
        done = (int) rows;
        beat();
    }

    public synchronized void begin(Progress.Activity next, int from, int to) {
        activity = next;
        done = from;
        total = to;
        samples.add(new Sample(System.nanoTime(), from));
    }

    public synchronized void advance(int rows) {
        done += rows;
        long now = System.nanoTime();
        samples.add(new Sample(now, done));
        while (samples.size() > 2 && now - samples.getFirst().nanos() > RATE_WINDOW_NANOS) {
            samples.removeFirst();
        }
        beat();
    }

    /** Compacts the database if it cannot wait, and shows that meanwhile. */
    public void compactIfUrgent(Compaction compaction) {
        if (compaction.isUrgent()) {
            Progress.Activity usual = switchTo(Progress.Activity.COMPACTING);
            compaction.run();
            switchTo(usual);
        }
    }

    private synchronized Progress.Activity switchTo(Progress.Activity next) {
        Progress.Activity previous = activity;
        activity = next;
        return previous;
    }

    private double rate() {
        if (samples.size() < 2) {
            return 0;
        }
        Sample first = samples.getFirst();
        Sample last = samples.getLast();
        return (last.done() - first.done()) * 1e9 / Math.max(1, last.nanos() - first.nanos());
    }
}
