package app.lote.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import app.lote.store.files.Disk;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class BusyFilesTest {
    @TempDir
    Path folder;

    private final AtomicInteger tries = new AtomicInteger();

    private void replace(OperatingSystem system, int refusals, IOException refusal) throws IOException {
        BusyFiles.whenFree(system, folder.resolve("prices.xlsx"), () -> {
            if (tries.incrementAndGet() <= refusals) {
                throw refusal;
            }
        });
    }

    @Test
    void aVirusScanIsWaitedOut() throws IOException {
        replace(OperatingSystem.WINDOWS, 3, new AccessDeniedException("prices.xlsx"));

        assertThat(tries).hasValue(4);
    }

    @Test
    void aFileThatStaysOpenIsToBeClosed() {
        Throwable held =
                catchThrowable(() -> replace(OperatingSystem.WINDOWS, 999, new AccessDeniedException("prices.xlsx")));

        assertThat(Disk.cannotWrite(folder, held)).hasMessageContaining("Close that program");
    }

    @Test
    void noOtherErrorIsWaitedFor() {
        assertThatThrownBy(() -> replace(OperatingSystem.WINDOWS, 9, new NoSuchFileException("prices.xlsx")))
                .isInstanceOf(NoSuchFileException.class);
        assertThatThrownBy(() -> replace(OperatingSystem.LINUX, 9, new AccessDeniedException("prices.xlsx")))
                .isInstanceOf(AccessDeniedException.class);
        assertThat(tries).hasValue(2);
    }

    /** A FileInputStream, like Excel, lets nobody else delete its file. */
    @Test
    @EnabledOnOs(OS.WINDOWS)
    void aFileThatIsReallyOpenKeepsItsBytes() throws IOException {
        Path file = Files.writeString(folder.resolve("prices.csv"), "old");

        try (InputStream excel = new FileInputStream(file.toFile())) {
            assertThatThrownBy(() -> Disk.save(file, out -> out.write(1))).hasMessageContaining("Close that program");
            assertThat(excel).hasContent("old");
        }
    }
}
