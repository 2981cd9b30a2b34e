package app.lote.queue;

import app.lote.model.job.JobStatus;
import app.lote.support.ChangeNotifier;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * What the terminal commands that asked for jobs have left with them: whether they wait, and the few variables of their
 * environment that hold a job's secrets. This lives in memory only, and only while the job or its callback needs it.
 */
public final class CallerRegistry {
    private final Map<String, String> ownEnvironment;
    private final Set<String> sharedVariables;
    private final ChangeNotifier changes;
    private final Map<Long, Caller> byNumber = new HashMap<>();

    /** Any job may need the shared variables, whatever its kind. */
    public CallerRegistry(Map<String, String> ownEnvironment, Set<String> sharedVariables, ChangeNotifier changes) {
        this.ownEnvironment = ownEnvironment;
        this.sharedVariables = sharedVariables;
        this.changes = changes;
    }

    /** Holds the worker back until the job that {@code request} queues has its caller. */
    public synchronized JobStatus on(Caller caller, Supplier<JobStatus> request) {
        JobStatus status = request.get();
        if (caller.door() == Caller.Door.TERMINAL) {
            Set<String> own = status.current().spec().secretVariables();
            Map<String, String> needed = new HashMap<>(caller.environment());
            needed.keySet().removeIf(name -> !own.contains(name) && !sharedVariables.contains(name));
            byNumber.put(status.id(), new Caller(caller.door(), caller.waits(), null, Map.copyOf(needed)));
        } else {
            byNumber.remove(status.id());
        }
        changes.signal();
        return status;
    }

    public synchronized Map<String, String> environmentOf(long number) {
        Map<String, String> environment = new HashMap<>(ownEnvironment);
        environment.putAll(byNumber.getOrDefault(number, Caller.WINDOW).environment());
        return environment;
    }

    synchronized boolean isWaitedFor(long number) {
        Caller caller = byNumber.get(number);
        return caller != null && caller.waits();
    }

    synchronized void keepOnly(Supplier<Set<Long>> numbers) {
        if (!byNumber.isEmpty()) {
            byNumber.keySet().retainAll(numbers.get());
        }
    }
}
