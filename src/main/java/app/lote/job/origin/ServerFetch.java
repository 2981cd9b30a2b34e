package app.lote.job.origin;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.importing.ListSource;
import app.lote.model.importing.SubmittedFile;
import app.lote.model.origin.RemoteFile;
import app.lote.model.origin.ServerLogin;
import app.lote.model.origin.ServerState;
import app.lote.remote.server.ServerFolder;
import app.lote.remote.server.ServerLink;
import app.lote.remote.socket.ServerSockets;
import app.lote.store.files.FileCopies;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.support.Sleeper;
import app.lote.text.Message;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;

/**
 * Takes the newest file from a file server, once nobody is writing it any more. A server's clock may be far off, so that is
 * told by watching the file stay the same while Lote's own clock runs.
 */
final class ServerFetch {
    private static final Duration QUIET = Duration.ofSeconds(5);

    /** For a file that seems cut off, as a stalled upload does. It is taken in the end: many a whole CSV has no last line end. */
    private static final Duration QUIET_IF_CUT_OFF = Duration.ofMinutes(10);

    /** For such a file if it also says that it is old, or if the user is importing it by hand. */
    private static final Duration QUIET_IF_CUT_OFF_AND_OLD = Duration.ofSeconds(20);

    private static final Duration OLD = Duration.ofDays(2);

    private final OriginRun run;
    private final Clock clock;
    private final Sleeper sleeper;

    ServerFetch(OriginRun run, Clock clock, Sleeper sleeper) {
        this.run = run;
        this.clock = clock;
        this.sleeper = sleeper;
    }

    Fetched fetch(ServerLink saved, ServerLogin login) {
        ServerLink link = run.access()
                .withPassword(run.fetch().key(), saved, login, run.context().environment());
        try (ServerSockets sockets = run.access().socketsFor(link, null)) {
            run.context().signal().onTrip(sockets::close);
            try (ServerFolder folder = new ServerFolder(link, login.unencrypted(), sockets)) {
                run.access().keepFirstKey(link, sockets).ifPresent(run::say);
                return newestIn(folder, link.host());
            }
        }
    }

    private Fetched newestIn(ServerFolder folder, String host) {
        ServerFolder.Newest newest = folder.newest(run.context()::stillAlive);
        RemoteFile file = newest.file();
        RemoteFile later = newest.touchedLater();
        Message passedOver = later == null ? null : Message.of("origin.step.touched-later", file.name(), later.name());
        ServerState state =
                requireNonNullElse(run.last().server(), ServerState.NONE).sighting(file, clock.instant());
        RemoteFile taken = state.taken();
        if (run.last().fingerprint() != null && file.isKnownToBe(taken)) {
            return Fetched.nothing(host, later == null ? null : Message.of("origin.found.touched-later", later.name()));
        }
        if (passedOver != null) {
            run.say(passedOver);
        }
        run.note(last -> last.withServer(server -> server.sighting(file, clock.instant())));
        Instant sighted = Instant.ofEpochMilli(state.sightedAt());
        watch(folder, file, sighted.plus(QUIET));
        FileCopies.Copy copy = run.downloads().of(folder, file);
        run.downloads().keptIf(copy, () -> {
            if (!run.downloads().looksWhole(copy)) {
                awaitRest(folder, file, sighted, host);
            }
        });
        return new Fetched(
                host,
                run.fileOf(file.name(), copy, null, null).with(SubmittedFile.Writer.UNSEEN),
                ListSource.Found.of(file),
                taken != null && file.isOlderThan(taken)
                        ? Failure.of(Reason.BAD_SOURCE, "origin.server.older", host, file.name(), taken.name())
                        : null);
    }

    private void awaitRest(ServerFolder folder, RemoteFile file, Instant sighted, String host) {
        boolean old = file.modified() != 0
                && file.modified() < clock.instant().minus(OLD).toEpochMilli();
        if (old || !run.isSaved()) {
            watch(folder, file, sighted.plus(QUIET_IF_CUT_OFF_AND_OLD));
        } else if (clock.instant().isBefore(sighted.plus(QUIET_IF_CUT_OFF))) {
            throw Failure.of(
                    Reason.UNAVAILABLE, "origin.server.cut-off", host, file.name(), sighted.plus(QUIET_IF_CUT_OFF));
        }
    }

    private void watch(ServerFolder folder, RemoteFile file, Instant until) {
        Duration left = Duration.between(clock.instant(), until);
        if (left.compareTo(Duration.ZERO) > 0) {
            CompletableFuture<Boolean> stopped = new CompletableFuture<>();
            run.context().signal().onTrip(() -> stopped.complete(true));
            CompletableFuture.anyOf(stopped, sleeper.after(left)).join();
            run.context().stillAlive();
            folder.requireStill(file);
        }
    }
}
