package app.lote.queue;

import app.lote.model.job.JobStatus;
import app.lote.support.ChangeNotifier;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Who last asked for each import. This lives in memory only, because a caller's environment holds secrets. */
public final class CallerRegistry {
    private final Map<String, String> ownEnvironment;
    private final ChangeNotifier changes;
    private final Map<Long, Caller> byImport = new HashMap<>();

    public CallerRegistry(Map<String, String> ownEnvironment, ChangeNotifier changes) {
        this.ownEnvironment = ownEnvironment;
        this.changes = changes;
    }

    /** Holds the worker back until the import that {@code request} queues has its caller. */
    public synchronized JobStatus on(Caller caller, Supplier<JobStatus> request) {
        JobStatus job = request.get();
        if (caller.door() == Caller.Door.TERMINAL) {
            byImport.put(job.id(), caller);
        } else {
            byImport.remove(job.id());
        }
        changes.signal();
        return job;
    }

    synchronized boolean isWaitedFor(long id) {
        Caller caller = byImport.get(id);
        return caller != null && caller.waits();
    }

    public synchronized Map<String, String> environmentOf(long id) {
        Map<String, String> environment = new HashMap<>(ownEnvironment);
        environment.putAll(byImport.getOrDefault(id, Caller.WINDOW).environment());
        return environment;
    }
}
