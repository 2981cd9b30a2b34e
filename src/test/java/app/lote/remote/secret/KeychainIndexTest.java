package app.lote.remote.secret;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.source.PriceSource;
import app.lote.store.migration.Migration;
import app.lote.testing.SourceBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Several data folders and one keychain. Each {@code open} stands for a start of Lote. */
class KeychainIndexTest {
    private final FakeKeychain keychain = new FakeKeychain();

    @TempDir
    Path home;

    @Test
    void twoFoldersShareNoEntry() throws Exception {
        open("a").save("key", "first");
        assertThat(open("b").find("key")).isEmpty();

        open("b").save("key", "second");
        open("b").remove("key");

        assertThat(open("a").find("key")).contains("first");
        assertThat(keychain.entries).hasSize(1);
        assertThat(home.resolve("a/keychain.json")).content().doesNotContain("first");
    }

    @Test
    void aMovedFolderTakesItsEntriesAlong() throws Exception {
        open("a").save("key", "first");
        Files.move(home.resolve("a"), home.resolve("b"));
        open("a").save("key", "second");

        assertThat(open("b").find("key")).contains("first");
        assertThat(keychain.entries).hasSize(2);
    }

    @Test
    void aCopiedFolderGetsItsOwnCopyOfEachSecret() throws Exception {
        open("a").save("kept", "first");
        open("a").save("removed", "second");
        PathUtils.copyDirectory(home.resolve("a"), home.resolve("b"));

        assertThat(open("b").find("kept")).contains("first");
        open("b").remove("removed");
        open("a").save("kept", "third");

        assertThat(open("b").find("kept")).contains("first");
        assertThat(open("a").find("removed")).contains("second");
    }

    @Test
    void anEntryOfTheFirstVersionServesOnlyTheFoldersThatItUsed() throws Exception {
        keychain.entries.put("key", "old");
        for (String name : new String[] {"a", "b"}) {
            Path database =
                    Files.createFile(Files.createDirectory(home.resolve(name)).resolve("lote-1.mv.db"));
            open(name);
            Files.delete(database);
        }

        assertThat(open("a").find("key")).contains("old");
        open("a").remove("key");

        assertThat(open("a").find("key")).isEmpty();
        assertThat(open("b").find("key")).contains("old");
        assertThat(open("b").find("never saved")).isEmpty();
        assertThat(open("new").find("key")).isEmpty();
    }

    @Test
    void aSecretThatIsOutOfReachIsNotTakenForNone() throws Exception {
        PriceSource shop = new SourceBuilder()
                .name("shop")
                .url("https://shop.invalid/{sku}?k={secret}")
                .build();
        open("a").save(Secrets.keyOf(shop), "first");
        keychain.locked = true;

        assertThat(open("a").find("never saved")).isEmpty();
        assertThatThrownBy(() -> open("a").secretOf(shop, Map.of())).hasMessageContaining("locked");
        assertThatThrownBy(() -> new Secrets(home.resolve("a"), false, Keychain.NONE).find(Secrets.keyOf(shop)))
                .isInstanceOf(SecretUnavailable.class);
    }

    @Test
    void aSecretThatWasReplacedWhileLockedDoesNotComeBack() throws Exception {
        open("a").save("key", "first");
        keychain.locked = true;
        assertThat(open("a").save("key", "second")).isFalse();
        keychain.locked = false;

        assertThatThrownBy(() -> open("a").find("key")).isInstanceOf(SecretUnavailable.class);
    }

    @Test
    void aDamagedListIsReportedWhenASecretIsNeeded() throws Exception {
        Files.writeString(Files.createDirectory(home.resolve("a")).resolve("keychain.json"), "{}");
        Secrets secrets = open("a");

        assertThatThrownBy(() -> secrets.find("key")).hasMessageContaining("keychain.json");
    }

    private Secrets open(String folder) throws IOException {
        Path root = Files.createDirectories(home.resolve(folder));
        return new Secrets(root, Migration.usedSharedKeychainEntries(root), keychain);
    }
}
