package app.lote.store.removal;

import static app.lote.testing.LoteFixture.PLAIN;
import static app.lote.testing.LoteFixture.sheetOf;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.importing.SaveOptions;
import app.lote.testing.LoteFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CatalogRemoverTest {
    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @Test
    void removingMainAgainLeavesTheDryRunOfANewCatalogAlone() {
        lote.services().edits().removeCatalog("main");
        long dryRun = lote.run(sheetOf(3), PLAIN.inCatalog("new").with(new SaveOptions(200, true, null)))
                .id();

        lote.services().edits().removeCatalog("main");

        assertThat(lote.jobs().status(dryRun).catalog()).isEqualTo("new");
        assertThat(lote.jobs().status(dryRun).whyNoDetails()).isEmpty();
    }
}
