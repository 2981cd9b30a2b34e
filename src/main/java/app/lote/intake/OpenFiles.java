package app.lote.intake;

import app.lote.support.OperatingSystem;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds the files that a program still has open for writing. Linux and macOS show that for this user's programs, and Windows for
 * those that keep other writers out, as copies do. Other writers cannot be seen.
 */
final class OpenFiles {
    private static final Path PROCESSES = Path.of("/proc");
    private static final Pattern SHARED_DISK =
            Pattern.compile("nfs.*|afpfs|webdav|cifs|smb.*|fuse\\..*|9p|virtiofs|vboxsf|ceph");

    private OpenFiles() {}

    /** The files must be in a folder that is given by its real path. */
    static Set<Path> beingWritten(Collection<Path> files) {
        return switch (OperatingSystem.current()) {
            case WINDOWS -> files.stream().filter(OpenFiles::keepsWritersOut).collect(Collectors.toSet());
            case MAC ->
                files.stream()
                        .filter(file -> lsofShowsWriter("/usr/sbin/lsof", file))
                        .collect(Collectors.toSet());
            case LINUX -> withWriterInProc(files);
        };
    }

    /** Its field "a" is how a file was opened: r to read, w to write, u for both. */
    static boolean lsofShowsWriter(String lsof, Path file) {
        try {
            Process process = new ProcessBuilder(lsof, "-F", "a", "--", file.toString())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try (BufferedReader fields = process.inputReader()) {
                return fields.lines().anyMatch(field -> field.equals("aw") || field.equals("au"));
            }
        } catch (IOException | UncheckedIOException e) {
            return false;
        }
    }

    private static Set<Path> withWriterInProc(Collection<Path> files) {
        Set<Path> open = new HashSet<>();
        if (!files.isEmpty()) {
            Set<Path> wanted = Set.copyOf(files);
            forEachIn(
                    PROCESSES,
                    "[0-9]*",
                    process -> forEachIn(process.resolve("fd"), "*", descriptor -> {
                        Path file = Files.readSymbolicLink(descriptor);
                        // The link's own mode tells how the file was opened.
                        if (wanted.contains(file)
                                && Files.getPosixFilePermissions(descriptor, LinkOption.NOFOLLOW_LINKS)
                                        .contains(PosixFilePermission.OWNER_WRITE)) {
                            open.add(file);
                        }
                    }));
        }
        return open;
    }

    /** Whether a program that writes this file would be found. */
    static boolean showsItsWriter(Path file) {
        try {
            OperatingSystem system = OperatingSystem.current();
            Path own = system == OperatingSystem.MAC
                    ? Path.of(System.getProperty("user.home"))
                    : PROCESSES.resolve("self");
            return system == OperatingSystem.WINDOWS
                    || (Files.getOwner(file).equals(Files.getOwner(own))
                            && !SHARED_DISK
                                    .matcher(Files.getFileStore(file).type())
                                    .matches());
        } catch (IOException e) {
            return false;
        }
    }

    private static boolean keepsWritersOut(Path file) {
        try {
            Files.newByteChannel(file, StandardOpenOption.WRITE).close();
            return false;
        } catch (AccessDeniedException | NoSuchFileException e) {
            return false;
        } catch (IOException e) {
            return true;
        }
    }

    private static void forEachIn(Path folder, String glob, Visit visit) {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
            for (Path entry : entries) {
                try {
                    visit.to(entry);
                } catch (IOException e) {
                    // It was closed meanwhile.
                }
            }
        } catch (IOException | DirectoryIteratorException e) {
            // The process has ended or is another user's, or this system has no /proc.
        }
    }

    private interface Visit {
        void to(Path entry) throws IOException;
    }
}
