package app.lote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.cli.output.ExitStatus;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SupplierCommandsTest {
    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    private Commands.Result lote(String line) {
        return Commands.run(lote, line, Locale.US, Map.of());
    }

    @BeforeEach
    void importAList() throws IOException {
        lote.run("sku,name,price\nMUG,Mug,18\n");
        Files.writeString(lote.home.resolve("list.csv"), "sku,cost\nMUG,10\nX9,4\n");
        lote("suppliers add alfa --markup 80");
        assertThat(lote("import list.csv --supplier alfa").status()).isZero();
    }

    @Test
    void showListsHowTheListIsRead() {
        lote("suppliers edit alfa --repeats sum --separator tab");

        assertThat(lote("suppliers show alfa").out())
                .containsPattern("--repeats +sum")
                .containsPattern("--separator +tab");
    }

    @Test
    void showHidesAWebhooksPath() {
        lote("suppliers edit alfa --on-failure https://erp.example.com/t0ken");

        assertThat(lote("suppliers show alfa").out())
                .contains("erp.example.com")
                .doesNotContain("t0ken");
    }

    @Test
    void tyingToAProductThatIsNotThereStartsNoJob() {
        Commands.Result result = lote("suppliers tie alfa X9 CUP");

        assertThat(result.status()).isEqualTo(ExitStatus.FAILED);
        assertThat(result.err()).contains("no product “CUP”");
        assertThat(lote.jobs().all()).hasSize(2);
    }

    @Test
    void anUnknownOfferIsNotOfferedForMendingOrUndoing() {
        assertThat(lote("suppliers add-products alfa X8").err()).contains("X8").doesNotContain("-o FILE", "lote undo");
    }

    @ParameterizedTest
    @CsvSource({
        "--supplier alfa, MUG",
        "--sold-out, CUP JAR",
        "--locked, JAR",
        "--held, MUG",
        "--sold-out --locked, JAR",
        "--supplier alfa --sold-out, ''"
    })
    void eachListingOfProductsTakesTheSameFilters(String filter, String skus) throws IOException {
        lote.run("sku,price,stock\nCUP,5,0\nJAR,6,-1\nPOT,7,2\n");
        lote("edit JAR --lock");
        Files.writeString(lote.home.resolve("list.csv"), "sku,cost\nMUG,100\n");
        lote("import list.csv --supplier alfa");

        for (String command : List.of("products --json ", "products --sort price --json ", "export --format jsonl ")) {
            assertThat(lote(command + filter)
                            .out()
                            .lines()
                            .map(line -> line.replaceFirst(".*?\"sku\":\"(\\w+).*", "$1"))
                            .collect(Collectors.joining(" ")))
                    .as(command)
                    .isEqualTo(skus);
        }
    }

    @Test
    void aSearchForAnUnknownSupplierIsRefused() {
        assertThat(lote("products --supplier beta").err()).contains("no supplier named “beta”");
    }

    @Test
    void unlockingGivesAPriceBackToTheRules() {
        lote("edit MUG --set price=20");

        lote("edit MUG --unlock");

        assertThat(lote.priceList()).isEqualTo("MUG=18");
    }
}
