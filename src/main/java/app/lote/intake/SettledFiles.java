package app.lote.intake;

import java.io.IOException;
import java.nio.file.DirectoryStream;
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
import java.util.regex.Pattern;

/** Tells which files of a folder have stopped changing. It looks instead of listening, which works on shares too. */
final class SettledFiles {
    private static final Duration QUIET = Duration.ofSeconds(2);
    /** Hidden files, lock files, partial downloads, what file managers leave behind, and Lote's own callbacks. */
    private static final Pattern IGNORED = Pattern.compile("(?is)[.~].*|.*~"
            + "|.*\\.(tmp|temp|part|partial|filepart|crdownload|download|opdownload|lock|lck|swp)"
            + "|thumbs\\.db|desktop\\.ini|lote-\\d+-[0-9a-f-]{36}\\.json");

    private final Path folder;
    private Map<Path, Sighting> sightings = Map.of();

    private record Sighting(long size, FileTime modified, Instant settlesAt) {}

    SettledFiles(Path folder) {
        this.folder = folder;
    }

    /** Oldest first. */
    List<Path> look(Instant now) throws IOException {
        Map<Path, Sighting> present = new HashMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, SettledFiles::isCandidate)) {
            for (Path file : files) {
                sight(file, now).ifPresent(sighting -> present.put(file, sighting));
            }
        }
        sightings = present;
        return present.entrySet().stream()
                .filter(entry -> !entry.getValue().settlesAt().isAfter(now))
                .sorted(Map.Entry.<Path, Sighting>comparingByValue(Comparator.comparing(Sighting::modified))
                        .thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Leaves a file out until then, or until it has changed and settled again. */
    void putOff(Path file, Instant until) {
        sightings.computeIfPresent(file, (path, seen) -> new Sighting(seen.size(), seen.modified(), until));
    }

    private Optional<Sighting> sight(Path file, Instant now) {
        try {
            BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
            Sighting last = sightings.get(file);
            boolean same = last != null
                    && last.size() == facts.size()
                    && last.modified().equals(facts.lastModifiedTime());
            return Optional.ofNullable(
                    same ? last : new Sighting(facts.size(), facts.lastModifiedTime(), now.plus(QUIET)));
        } catch (IOException e) {
            return Optional.empty(); // it has just gone
        }
    }

    private static boolean isCandidate(Path file) {
        String name = String.valueOf(file.getFileName());
        // Firefox keeps an empty file under the final name for as long as it downloads.
        return !IGNORED.matcher(name).matches()
                && Files.isRegularFile(file)
                && !Files.exists(file.resolveSibling(name + ".part"));
    }
}
