package app.lote.job;

import app.lote.model.job.Checkpoint;
import app.lote.model.job.Job;
import app.lote.model.job.Progress;
import app.lote.model.source.ServicePause;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A run's progress and signs of life. The run writes; any thread may read. */
public final class ProgressMeter {
    private static final long RATE_WINDOW_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final long number;
    private final AtomicLong beats = new AtomicLong();
    private final Deque<Sample> samples = new ArrayDeque<>();
    private Progress.Activity activity = Progress.Activity.PREPARING;
    private int done;
    private @Nullable Integer total;
    private volatile Supplier<Optional<ServicePause>> pause = Optional::empty;
    private volatile LongSupplier requests = () -> 0;

    private record Sample(long nanos, int done) {}

    ProgressMeter(Job job) {
        this.number = job.number();
        this.done = job.checkpoint().counts().cursor();
        this.total = job.checkpoint().total();
    }

    public Progress progress() {
        ServicePause waiting = pause.get().orElse(null);
        synchronized (this) {
            return new Progress(number, activity, done, total, rate(), waiting);
        }
    }

    /** Grows with every read, request and commit. */
    public long heartbeats() {
        return beats.get() + requests.getAsLong();
    }

    /** Follows a client of another's service: whether it is made to wait, and how many replies it has had. */
    public void watch(Supplier<Optional<ServicePause>> waiting, LongSupplier replies) {
        pause = waiting;
        requests = replies;
    }

    /** For a phase that counts rows before it knows their total. */
    public synchronized void counted(long rows) {
        done = (int) rows;
        beat();
    }

    public synchronized void begin(Progress.Activity next, Checkpoint from) {
        activity = next;
        done = from.counts().cursor();
        total = from.total();
        samples.clear();
        samples.add(new Sample(System.nanoTime(), done));
    }

    void beat() {
        beats.incrementAndGet();
    }

    synchronized void advance(int rows) {
        done += rows;
        long now = System.nanoTime();
        samples.add(new Sample(now, done));
        while (samples.size() > 2 && now - samples.getFirst().nanos() > RATE_WINDOW_NANOS) {
            samples.removeFirst();
        }
        beat();
    }

    void during(Progress.Activity other, Runnable work) {
        Progress.Activity usual = switchTo(other);
        try {
            work.run();
        } finally {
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
