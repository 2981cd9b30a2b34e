package app.lote.store.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs({OS.LINUX, OS.MAC})
class DataFolderTest {
    @TempDir
    Path home;

    private DataFolder holding(String files) throws IOException {
        Path root = Files.createDirectory(home.resolve("shop"));
        Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwxr-xr-x"));
        for (String name : files.split(" ", -1)) {
            Files.createDirectories(root.resolve(name).getParent());
            Files.writeString(root.resolve(name), name.startsWith("settings") ? "{\"tabSize\": 4}" : "");
        }
        return new DataFolder(root);
    }

    private static String modeOf(DataFolder folder) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.root()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"notes.txt", "files/receipt.pdf", "backups/may.zip", "logs/web.log", "settings.json"})
    void aFolderOfTheUsersIsRefusedUntouched(String file) throws IOException {
        DataFolder folder = holding(file);

        assertThatThrownBy(folder::prepare).hasMessageContaining("holds files that are not Lote’s");

        assertThat(modeOf(folder)).isEqualTo("rwxr-xr-x");
        assertThat(folder.root().toFile().list()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "lost+found/1 .DS_Store",
                "lote-1.mv.db notes.txt files/receipt.pdf",
                "owner.lock settings.json notes.txt",
                "logs/lote-0.log",
                "backups/latest/lote-1.mv.db",
                "files/0b0e7c1e-7d0a-4a53-9a39-2f4c1c8e6b17 commits"
            })
    void aFolderThatIsEmptyOrLotesIsMadePrivate(String files) throws IOException {
        DataFolder folder = holding(files);

        folder.prepare();

        assertThat(modeOf(folder)).isEqualTo("rwx------");
    }

    @Test
    void aBackslashIsRefusedBeforeAnythingIsMadeEvenBehindALink() throws IOException {
        Path odd = Files.createDirectory(home.resolve("a\\b"));
        Path link = Files.createSymbolicLink(home.resolve("link"), odd);

        assertThatThrownBy(new DataFolder(odd.resolve("lote"))::prepare).hasMessageContaining("backslash");
        assertThatThrownBy(new DataFolder(link.resolve("lote"))::prepare).hasMessageContaining("backslash");
        assertThat(odd).isEmptyDirectory();
    }
}
