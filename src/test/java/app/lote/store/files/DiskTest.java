package app.lote.store.files;

import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs({OS.LINUX, OS.MAC})
class DiskTest {
    @TempDir
    Path home;

    /** Begins to save a file, and goes no further until its input ends. */
    static final class StuckWriter {
        public static void main(String[] arguments) {
            Disk.save(Path.of(arguments[0]), out -> {
                out.write('x');
                out.flush();
                System.in.transferTo(out);
            });
        }
    }

    private static String modeOf(Path file) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
    }

    private List<Path> parts() throws IOException {
        try (Stream<Path> files = Files.list(home)) {
            return files.filter(file -> file.toString().endsWith(".part")).toList();
        }
    }

    private Process stuckWriting(String name) throws IOException {
        List<Path> before = parts();
        Process writer = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        StuckWriter.class.getName(),
                        home.resolve(name).toString())
                .start();
        soon().until(() -> parts().stream()
                .anyMatch(part -> !before.contains(part) && part.toFile().length() > 0));
        return writer;
    }

    @ParameterizedTest
    @ValueSource(strings = {"rw-------", "rw-rw-rw-", "r--r-----"})
    void aReplacedFileHasItsModeFromItsFirstByte(String mode) throws IOException {
        Path file = Files.writeString(home.resolve("out.csv"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));

        Disk.save(file, out -> assertThat(modeOf(parts().get(0))).isEqualTo(mode));

        assertThat(file).isEmptyFile();
        assertThat(modeOf(file)).isEqualTo(mode);
    }

    @Test
    void aPrivateFileIsSoFromItsFirstMomentWhateverItReplaces() throws IOException {
        Path file = Files.writeString(home.resolve("backup.zip"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));

        for (Path target : List.of(file, home.resolve("new.zip"))) {
            Disk.savePrivate(target, out -> assertThat(modeOf(parts().get(0))).isEqualTo("rw-------"));
            assertThat(modeOf(target)).isEqualTo("rw-------");
        }
    }

    @Test
    void onlyThePartOfAKilledLoteIsClearedAway() throws IOException {
        Path download = Files.writeString(home.resolve(".0b0e7c1e-7d0a-4a53-9a39-2f4c1c8e6b17.part"), "theirs");
        Process alive = stuckWriting("alive.csv");
        try {
            stuckWriting("killed.csv").destroyForcibly().onExit().join();
            assertThat(parts()).hasSize(3);

            Disk.save(home.resolve("next.csv"), out -> out.write(1));
        } finally {
            alive.getOutputStream().close();
            alive.onExit().join();
        }

        assertThat(home.resolve("alive.csv")).hasContent("x");
        assertThat(parts()).containsExactly(download);
    }

    @Test
    void anotherDiskThatIsFullIsNotBlamedOnTheTarget() {
        Path target = home.resolve("backup.zip");

        assertThatThrownBy(() -> Disk.save(target, out -> {
                    throw new FileSystemException("/elsewhere/snapshot", null, "No space left on device");
                }))
                .hasMessageContaining("The disk that holds /elsewhere is full");
        assertThatThrownBy(() -> Disk.save(target, out -> {
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("Lote’s data or temporary files");
        assertThat(home).isEmptyDirectory();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theTargetsOwnErrorCountsEvenIfItsContentSwallowsIt() {
        assertThatThrownBy(() -> Disk.save(Path.of("/dev/full"), out -> new PrintStream(out).write(1)))
                .hasMessageContaining("The disk that holds /dev is full");
    }

    @Test
    void aPrivateFileIsSeenToBePrivate(@TempDir Path folder) {
        Disk.savePrivate(folder.resolve("backup.zip"), out -> out.write(1));

        assertThat(Disk.isPrivate(folder.resolve("backup.zip"))).isTrue();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileThatOthersMayReadIsNotCalledPrivate(@TempDir Path folder) throws IOException {
        Path file = Files.createFile(folder.resolve("backup.zip"));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));

        assertThat(Disk.isPrivate(file)).isFalse();
    }
}
