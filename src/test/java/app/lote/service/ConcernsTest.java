package app.lote.service;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.queue.Caller;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ConcernsTest {
    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @BeforeEach
    void sellAMugBelowCost() {
        lote.run("sku,price\nMUG,20\nCUP,20\n");
        Commands.expect(lote, 0, "suppliers add Alfa --markup 100 --stock supplier");
        list("MUG,10,5\nCUP,10,5\n");
        price("MUG", "9");
    }

    @Test
    void aProductThatIsSoldOutIsNoConcern() {
        list("MUG,10,0\nCUP,10,5\n");

        assertThat(counted()).isEmpty();
    }

    @Test
    void aDismissalCoversOnlyTheProductsOfThatTime() {
        dismiss();

        price("CUP", "8");

        assertThat(counted()).containsExactly("CUP");
    }

    @Test
    void aDismissalOutlastsARestart() {
        dismiss();

        lote.quit();

        assertThat(counted()).isEmpty();
    }

    @Test
    void anotherPriceBelowCostDoesNotEndADismissal() {
        dismiss();

        price("MUG", "8");

        assertThat(counted()).isEmpty();
    }

    @Test
    void sellingOutDoesNotEndADismissal() {
        dismiss();

        list("MUG,10,0\nCUP,10,5\n");
        assertThat(counted()).isEmpty();
        list("MUG,10,3\nCUP,10,5\n");

        assertThat(counted()).isEmpty();
    }

    @Test
    void aProductThatWasMendedUnseenCountsWhenItFallsAgain() {
        dismiss();

        price("MUG", "15");
        price("MUG", "9");

        assertThat(counted()).containsExactly("MUG");
    }

    @Test
    void aDryRunThatWouldMendAProductDoesNotEndItsDismissal() {
        dismiss();

        Commands.expect(
                lote, 0, "import " + lote.file("sku,cost,stock\nMUG,8,5\nCUP,10,5\n") + " --supplier Alfa --dry-run");

        assertThat(counted()).isEmpty();
    }

    private void dismiss() {
        assertThat(counted()).containsExactly("MUG");
        Concerns concerns = lote.services().concerns();
        concerns.dismiss(concerns.all().get(0));
    }

    private List<String> counted() {
        return lote.services().concerns().all().stream()
                .flatMap(concern -> concern.skus().stream())
                .toList();
    }

    private void list(String rows) {
        Commands.expect(lote, 0, "import " + lote.file("sku,cost,stock\n" + rows) + " --supplier Alfa");
    }

    private void price(String sku, String amount) {
        lote.services().edits().change("main", sku, Map.of("price", amount), null, null, Caller.WINDOW);
    }
}
