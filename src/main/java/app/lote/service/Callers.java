package app.lote.service;

import app.lote.model.ImportJob;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Who last asked for each import. This lives in memory only, because a caller's environment holds secrets. */
final class Callers {
    private final Map<String, String> ownEnvironment;
    private final Changes changes;
    private final Map<Long, Caller> byImport = new HashMap<>();

    Callers(Map<String, String> ownEnvironment, Changes changes) {
        this.ownEnvironment = ownEnvironment;
        this.changes = changes;
    }

    /** Holds the worker back until the import that {@code request} queues has its caller. */
    synchronized ImportJob on(Caller caller, Supplier<ImportJob> request) {
        ImportJob job = request.get();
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

    synchronized Map<String, String> environmentOf(long id) {
        Map<String, String> environment = new HashMap<>(ownEnvironment);
        environment.putAll(byImport.getOrDefault(id, Caller.WINDOW).environment());
        return environment;
    }
}
