package app.lote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.cli.output.ExitStatus;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import app.lote.text.Texts;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CliTest {
    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    private Locale locale = Locale.US;

    private Commands.Result lote(String line) {
        return Commands.run(lote, line, locale, Map.of("KEY", "k3y"));
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(lote.home.resolve(name), text);
    }

    @Test
    void anImportSaysWhichColumnFedWhichField() throws IOException {
        write("a.csv", "Código;Descrição;Preço\nA;Caneca;9,90\n");

        assertThat(lote("import a.csv").out()).contains("price ← Preço (C)", "decimal comma");
    }

    @Test
    void anImportSaysWhatWasRejected() throws IOException {
        write("a.csv", "Código;Descrição;Preço\nA;Caneca;9,90\nB;Copo;\u001b[31mcaro\n");

        Commands.Result result = lote("import a.csv");

        assertThat(result.status()).isEqualTo(ExitStatus.ROWS_REJECTED);
        assertThat(result.out()).contains("1 new · 1 rejected");
        assertThat(result.err()).contains("Row 3 (B)", "lote problems 1");
        assertThat(lote("problems 1").out()).contains("caro").doesNotContain("\u001b");
    }

    @Test
    void aFailedImportTellsAllThatItsResumeNeeds() throws IOException {
        write("a.csv", "alpha,beta\nA,Mug\n");

        Commands.Result result = lote("import a.csv --json");

        assertThat(result.status()).isEqualTo(ExitStatus.FAILED);
        assertThat(result.json().get("state").getAsString()).isEqualTo("failed");
        assertThat(result.err().lines().toList()).last().asString().contains("--map");
        assertThat(lote("status 1").status()).isZero();
        assertThat(lote("resume 1 --map sku=alpha --map name=B").status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "import",
                "imprt a.csv",
                "import a.csv --retries 9",
                "import a.csv --lifetime 0",
                "import a.csv --delay -1",
                "import a.csv --batch-size 0",
                "import a.csv --lookups 0",
                "import a.csv --max-change much",
                "import a.csv --decimal dot",
                "import a.csv --map colour=A",
                "import a.csv --encoding klingon",
                "import a.csv --source a --price-url b",
                "import a.csv --on-success ftp://127.0.0.1/",
                "export --format pdf",
                "serve --port 70000",
                "serve --watch in --on-failure in",
                "status one"
            })
    void wrongUsageIsRefusedInOneLineBeforeAnyDataIsMade(String line) {
        Commands.Result result = lote(line);

        assertThat(result.status()).isEqualTo(ExitStatus.USAGE);
        assertThat(result.err()).hasLineCount(1).doesNotContain("Exception");
        assertThat(lote.data()).doesNotExist();
    }

    @Test
    void theHelpLeavesNothingUnexplained() {
        List<String> commands = new ArrayList<>(List.of("sources add", "sources test"));
        lote("--help")
                .out()
                .lines()
                .filter(line -> line.matches("  [a-z]+ .*"))
                .forEach(line -> commands.add(line.strip().split(" ")[0]));

        assertThat(commands)
                .hasSizeGreaterThan(20)
                .allSatisfy(command -> assertThat(lote(command + " --help").out())
                        .containsPattern("^Usage: lote " + command + ".*\\R\\R[A-Z]")
                        .doesNotContainPattern("(?m)^ +(-\\w, )?--[a-z-]+( \\S+)?$(?!\\R {20})"));
    }

    @Test
    void storedProblemsFollowTheLanguageButJsonDoesNot() throws IOException {
        write("a.csv", "sku,price\nA,1000\nA,1.5\n");
        lote("import a.csv --repeats last");
        String json = lote("problems 1 --json").out() + lote("status 1 --json").out();

        locale = Texts.PORTUGUESE;

        assertThat(lote("problems 1").out()).contains("O preço mudou muito: 1.000,00 → 1,50");
        assertThat(lote("problems 1 --json").out() + lote("status 1 --json").out())
                .isEqualTo(json);
    }

    @Test
    void rowsThatWereAddedUpAreNotCalledJustSkipped() throws IOException {
        write("a.csv", "sku,stock\nA,1\nA,2\n");

        assertThat(lote("import a.csv --repeats sum").out()).contains("1 new · 1 row added up or skipped");
    }

    @Test
    void aWeeksWork() throws IOException {
        write("may.csv", "sku,name,price\nA,Mug,3000\nB,Cup,20\n");
        write("june.csv", "sku,name,price\nA,Mug,3300\n");
        lote("import may.csv");

        assertThat(lote("import june.csv --dry-run").err()).contains("lote apply 2");
        assertThat(lote("changes 2 --json").out())
                .isEqualTo(
                        "{\"row\":2,\"sku\":\"A\",\"kind\":\"updated\",\"before\":{\"price\":3000},\"after\":{\"price\":3300}}\n");
        assertThat(lote("apply 2").status()).isZero();
        assertThat(lote("report 3").out()).contains("3,000.00 → 3,300.00 (+10%)", "not in this sheet: 1");
        assertThat(lote("product A").out()).contains("3 (june.csv)");
        assertThat(lote("undo 3").out()).contains("undone", "1 taken back");
        assertThat(lote("products --search mug").out()).contains("3,000.00").doesNotContain("Cup");
        assertThat(lote("export -o out.jsonl").err()).contains("2 products");
        assertThat(lote.home.resolve("out.jsonl")).content().contains("\"price\":3000,");
        assertThat(lote("stats --json").json().get("succeeded").getAsInt()).isEqualTo(3);
    }

    @Test
    void aSourceTakesItsSecretFromTheCommandsOwnEnvironment() throws IOException {
        write("a.csv", LoteFixture.sheetOf(3));
        lote.prices.require("k3y");
        String add = "sources add shop --url " + lote.prices.template();

        assertThat(lote(add + "?token=k3y"))
                .returns(ExitStatus.FAILED, Commands.Result::status)
                .matches(r -> !r.err().contains("k3y"));
        lote(add + " --header Authorization:~Bearer~{secret} --secret-env KEY");

        assertThat(lote("sources test shop A").out())
                .contains("< 200", "Price read")
                .doesNotContain("k3y");
        assertThat(lote("import a.csv --source shop").status()).isZero();
        lote.assertHoldsFirst(3);
    }

    @Test
    void havingNothingToWorkOnIsNoError() {
        assertThat(lote("export --format jsonl")).isEqualTo(new Commands.Result(0, "", ""));
        assertThat(lote("resume").status()).isZero();
    }

    @Test
    void askingForWhatIsNotThereIsAClearError() {
        assertThat(lote("status 7"))
                .returns(ExitStatus.FAILED, Commands.Result::status)
                .matches(r -> r.err().contains("no import or edit no. 7"));
        assertThat(lote("import nowhere.csv").err()).contains("There is no file");
    }

    @Test
    void anEditSaysWhatItChanged() throws IOException {
        write("a.csv", "sku,name,price\nA,Mug,10\nB,Cup,20\n");
        lote("import a.csv");

        assertThat(lote("edit A --set price=19,90 --clear name").out())
                .contains("Edit of A", "Price 10.00 → 19.90", "price locked");
        assertThat(lote("product A --json").json().get("locked").getAsBoolean()).isTrue();
        assertThat(lote("edit A").status()).isEqualTo(ExitStatus.USAGE);
    }

    @Test
    void aDeletionCanBeUndone() throws IOException {
        write("a.csv", "sku,name,price\nA,Mug,10\nB,Cup,20\n");
        lote("import a.csv");

        assertThat(lote("delete A B --json").json().get("kind").getAsString()).isEqualTo("edit");
        assertThat(lote("changes 2 --json").out()).contains("\"kind\":\"deleted\"");
        assertThat(lote("undo 2").status()).isZero();
        assertThat(lote("products").out()).contains("Mug", "Cup");
        assertThat(lote("check"))
                .returns(0, Commands.Result::status)
                .matches(result -> result.out().contains("2 products"));
    }

    @Test
    void aHeldPriceCanBeAcceptedAsTheImportSays() throws IOException {
        write("a.csv", "sku,price\nA,10\n");
        write("b.csv", "sku,price\nA,100\n");
        lote("import a.csv");

        Commands.Result held = lote("import b.csv --max-change 30");

        assertThat(held.status()).isEqualTo(ExitStatus.ROWS_REJECTED);
        assertThat(held.err()).contains("lote retry 2 --accept-changes");
        assertThat(lote("retry 2").err()).contains("only held changes");
        assertThat(lote("retry 2 --accept-changes --sku A").status()).isZero();
        assertThat(lote.priceList()).isEqualTo("A=100");
    }

    @Test
    void aCatalogIsRemovedOnlyWhenThatIsConfirmed() throws IOException {
        write("a.csv", "sku,price\nA,10\n");
        lote("import a.csv --catalog trial");
        lote("catalogs rename trial old");

        assertThat(lote("catalogs remove old").err()).contains("1 product", "--yes");
        assertThat(lote("catalogs").out()).contains("old");
        assertThat(lote("catalogs remove old --yes").status()).isZero();
        assertThat(lote("catalogs").out()).doesNotContain("old");
    }
}
