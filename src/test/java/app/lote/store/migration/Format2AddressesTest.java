package app.lote.store.migration;

import static app.lote.testing.Commands.expect;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.job.Delivery;
import app.lote.store.files.DataFolder;
import app.lote.store.supplier.AddressKeyStore;
import app.lote.testing.LoteFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class Format2AddressesTest {
    private static final String KEY = "x7Kq2mZp9RtW4vBn";
    private static final String WEBHOOK = "https://hooks.invalid/in/" + KEY;

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @RegisterExtension
    final LoteFixture elsewhere = new LoteFixture();

    /** Puts the key wherever format 2 kept an address, or a message that quotes one. */
    private Path releasedDatabaseWithKeys() throws IOException {
        new ReleasedFolder("0.2.0").copyTo(lote);
        try (Handle old = Jdbi.open("jdbc:h2:" + lote.data().resolve("lote-2"))) {
            String none = "\"callbacks\":{}";
            String some = "\"callbacks\":{\"onFailure\":\"" + WEBHOOK + "\"}";
            String path = "/" + KEY + "/prices/{sku}";
            old.execute("UPDATE jobs SET spec = REPLACE(REPLACE(spec, ?, ?), '/prices/{sku}', ?)", none, some, path);
            old.execute("UPDATE suppliers SET definition = REPLACE(definition, ?, ?)", none, some);
            old.execute("UPDATE sources SET definition = REPLACE(definition, '/prices/{sku}', ?)", path);
            old.execute("UPDATE outbox SET destination = ?, body = ?", WEBHOOK, "{\"error\":\"" + path + "\"}");
            old.execute("UPDATE timeline SET cause = ? WHERE id = 1", "[\"core.text\",\"" + path + "\"]");
        }
        return lote.data().resolve("lote-2.mv.db");
    }

    private static void assertStillKnowsTheWebhook(LoteFixture upgraded) {
        AddressKeyStore keys = new AddressKeyStore(new DataFolder(upgraded.data()));
        assertThat(upgraded.services().outbox().undelivered())
                .extracting(Delivery::destination)
                .map(keys::reveal)
                .containsOnly(WEBHOOK);
    }

    @Test
    void theUpgradeMovesEachKeyOutOfTheDatabase() throws IOException, SQLException {
        Path old = releasedDatabaseWithKeys();

        assertStillKnowsTheWebhook(lote);

        Files.delete(old);
        Files.delete(lote.data().resolve("links.json"));
        lote.assertNowhereStored(KEY);
    }

    @Test
    void anOldBackupBringsItsKeysAlong() throws IOException {
        expect(elsewhere, 0, "restore " + releasedDatabaseWithKeys());

        assertStillKnowsTheWebhook(elsewhere);
    }
}
