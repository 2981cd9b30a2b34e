package app.lote.store.job;

import static app.lote.testing.LoteFixture.PLAIN;
import static app.lote.testing.LoteFixture.sheetOf;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.importing.SaveOptions;
import app.lote.testing.LoteFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CatalogRemoverTest {
    @RegisterExtension
    final LoteFixture shop = new LoteFixture();

    @Test
    void removingMainAgainLeavesTheDryRunOfANewCatalogAlone() {
        shop.lote().edits().removeCatalog("main");
        long dryRun = shop.run(sheetOf(3), PLAIN.inCatalog("new").with(new SaveOptions(200, true, null)))
                .id();

        shop.lote().edits().removeCatalog("main");

        assertThat(shop.jobs().status(dryRun).catalog()).isEqualTo("new");
        assertThat(shop.jobs().status(dryRun).whyNoDetails()).isEmpty();
    }
}
