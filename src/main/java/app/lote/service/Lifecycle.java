package app.lote.service;

import app.lote.service.settings.Preferences;
import app.lote.store.db.Database;
import app.lote.store.job.WorkerTransitions;
import app.lote.store.migration.Migration;
import app.lote.text.Message;
import java.time.Clock;
import java.util.Optional;
import java.util.function.IntConsumer;

/** Makes the data folder ready for work, and closes it. */
public final class Lifecycle {
    private final Database database;
    private final WorkerTransitions transitions;
    private final Preferences preferences;
    private final Clock clock;
    private boolean opened;

    public Lifecycle(Database database, WorkerTransitions transitions, Preferences preferences, Clock clock) {
        this.clock = clock;
        this.database = database;
        this.transitions = transitions;
        this.preferences = preferences;
    }

    /**
     * Migrates data of an earlier format, opens the database, and marks what the last process left unfinished. Fails if the
     * settings cannot be read, and as {@code DAMAGED} if the database is.
     *
     * @param migrating told the percentage that is done, if there is anything to migrate
     * @return what to tell the user after a migration
     */
    public synchronized Optional<Message> open(IntConsumer migrating) {
        preferences.trouble().ifPresent(failure -> {
            throw failure;
        });
        if (opened) {
            return Optional.empty();
        }
        Optional<Migration.Result> migrated = Migration.runIfNeeded(database, new UpgradeReview(clock)::run, migrating);
        transitions.recover();
        opened = true;
        return migrated.map(Lifecycle::newsOf);
    }

    private static Message newsOf(Migration.Result migrated) {
        Message news = Message.of("core.migration.done", migrated.oldDatabase());
        for (long job : migrated.reviews()) {
            news = Message.of("core.migration.review", news, Long.toString(job));
        }
        return news;
    }

    void close() {
        database.close();
    }
}
