package app.lote.intake;

import app.lote.support.FileEnding;
import app.lote.support.FolderClutter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells which files of a folder are finished. It polls, because network shares send no change events. */
final class SettledFiles {
    static final Duration QUIET = Duration.ofSeconds(2);
    /** For a file that seems cut off. It is taken in the end, since many whole CSV files lack their last line end. */
    static final Duration QUIET_IF_CUT_OFF = Duration.ofSeconds(20);
    /** For a file that seems cut off and whose writer Lote cannot see, such as an upload that has stalled. */
    static final Duration QUIET_IF_WRITER_UNSEEN = Duration.ofMinutes(10);

    /** A copy that stalls between two rows looks whole, so with its writer unseen a file waits longer even then. */
    static final Duration QUIET_IF_WHOLE_AND_UNSEEN = Duration.ofMinutes(1);

    private static final Logger LOG = Logger.getLogger(SettledFiles.class.getName());
    private static final Pattern OWN_CALLBACK = Pattern.compile("(?i)lote-\\d+-[0-9a-f-]{36}\\.json");

    private final Path folder;
    private Map<Path, Observation> observations = new HashMap<>();

    private record Version(long size, FileTime modified) {}

    /** A file as it has been since it last changed. */
    private static final class Observation {
        final Version version;
        final Instant since;
        Instant nextCheck;
        boolean seenOpen;

        Observation(Version version, Instant since) {
            this.version = version;
            this.since = since;
            this.nextCheck = since.plus(QUIET);
        }
    }

    SettledFiles(Path folder) {
        this.folder = folder;
    }

    /** The finished files that are not taken yet, oldest first. */
    List<Path> poll(Instant now, Set<Path> taken) throws IOException {
        observations = observeAll(now);
        List<Path> quiet = observations.entrySet().stream()
                .filter(entry -> !taken.contains(entry.getKey()) && isDue(entry.getKey(), entry.getValue(), now))
                .sorted(Comparator.comparing((Map.Entry<Path, Observation> entry) ->
                                entry.getValue().version.modified())
                        .thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .toList();
        Set<Path> open = OpenFiles.beingWritten(quiet);
        open.forEach(file -> waitForWriter(file, now));
        return quiet.stream().filter(file -> !open.contains(file)).toList();
    }

    /** Whether a file is still as the last poll found it; copying the files before it may have taken long. */
    boolean isStillSettled(Path file) {
        Observation seen = observations.get(file);
        return seen != null && versionOf(file).equals(Optional.of(seen.version));
    }

    /** Leaves a file out until then, or until it has changed and settled again. */
    void putOff(Path file, Instant until) {
        Observation seen = observations.get(file);
        if (seen != null) {
            seen.nextCheck = until;
        }
    }

    private Map<Path, Observation> observeAll(Instant now) throws IOException {
        Set<Path> files;
        try (Stream<Path> entries = Files.list(folder)) {
            files = entries.filter(Files::isRegularFile).collect(Collectors.toSet());
        }
        Map<Path, Observation> present = new HashMap<>();
        for (Path file : files) {
            String name = String.valueOf(file.getFileName());
            // Firefox keeps an empty file under the final name for as long as it downloads.
            if (!FolderClutter.includes(name)
                    && !OWN_CALLBACK.matcher(name).matches()
                    && !files.contains(FileNames.withSuffix(file, ".part"))) {
                versionOf(file).ifPresent(version -> present.put(file, observe(file, version, now)));
            }
        }
        return present;
    }

    private Observation observe(Path file, Version version, Instant now) {
        Observation last = observations.get(file);
        // If the clock was set back, the wait starts again instead of lasting until the clock has caught up.
        return last != null && last.version.equals(version) && !last.since.isAfter(now)
                ? last
                : new Observation(version, now);
    }

    private static boolean isDue(Path file, Observation seen, Instant now) {
        if (seen.nextCheck.isAfter(now)) {
            return false;
        }
        boolean visible = OpenFiles.showsItsWriter(file);
        if (looksWhole(file)) {
            seen.nextCheck = seen.since.plus(visible ? QUIET : QUIET_IF_WHOLE_AND_UNSEEN);
            return !seen.nextCheck.isAfter(now);
        }
        seen.nextCheck = seen.since.plus(visible ? QUIET_IF_CUT_OFF : QUIET_IF_WRITER_UNSEEN);
        if (seen.nextCheck.isAfter(now)) {
            LOG.info(file + " seems cut off, and waits for more until " + seen.nextCheck);
            return false;
        }
        return true;
    }

    private void waitForWriter(Path file, Instant now) {
        Observation seen = observations.get(file);
        if (seen != null && !seen.seenOpen) {
            seen.seenOpen = true;
            LOG.info("Waiting for the program that writes " + file + " to close it");
        }
        putOff(file, now.plus(QUIET));
    }

    private static boolean looksWhole(Path file) {
        try {
            return FileEnding.looksWhole(file);
        } catch (IOException e) {
            return true; // taking it will fail too, and that tells the user why
        }
    }

    private static Optional<Version> versionOf(Path file) {
        try {
            BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
            return Optional.of(new Version(facts.size(), facts.lastModifiedTime()));
        } catch (IOException e) {
            return Optional.empty(); // it has just gone
        }
    }
}
