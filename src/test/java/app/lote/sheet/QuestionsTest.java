package app.lote.sheet;

import static app.lote.sheet.Refusals.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.Notation;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.Repeats;
import app.lote.model.sheet.SheetAnswers;
import app.lote.model.sheet.SheetFormat;
import app.lote.model.sheet.Tabs;
import app.lote.store.db.StoredJson;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What Lote asks, when it keeps quiet, and what it remembers of the answers. */
class QuestionsTest {

    private final Map<List<String>, SheetAnswers> answers = new HashMap<>();
    private final SheetAnswers.Memory memory = headers -> Optional.ofNullable(answers.get(headers));

    @Test
    void thePriceQuestionOffersEveryAmountButTheCost() {
        assertRefused(
                () -> Reading.of("Código;Produto;Custo;Ár;Publico Lista 1;Peso;Ano\nK1;Jarra;4,10;7,5;8,90;0,2;2021\n"),
                Reason.NEEDS_DECISION,
                "amounts: E “Publico Lista 1” (8,90), D “Ár” (7,5). Choose one, as in --map price=E,",
                "What you pay seems to be in C “Custo” (4,10)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Weight;2.5;1.25",
                "NCM;69120000;69111010",
                "Tax id;3;4",
                "IVA;10.5;10.5",
                "Case;12;24",
                "Kg;1.5;2.25",
                "Línea;1;2",
                "Featured;1;0",
                "Rebate;5%;10%",
                "Sale price;;"
            })
    void otherNumbersRaiseNoQuestion(String column) {
        String[] cells = column.split(";", -1);

        assertThat(Reading.of("sku;name;%s\nK1;Jug;%s\nK2;Tray;%s\n".formatted((Object[]) cells))
                        .problems())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Con IVA;15900;8900", "Per case;12.50;31.20", "x Kg;4,50;7,20", "Level 1;2.10;3.45"})
    void aWordForATaxOrAPackDoesNotHideAPrice(String column) {
        Object[] cells = column.split(";", -1);

        assertRefused(
                () -> Reading.of("sku;name;%s\nK1;Jug;%s\nK2;Tray;%s\n".formatted(cells)),
                Reason.NEEDS_DECISION,
                "--map price=C");
    }

    @Test
    void amountsAreFoundHoweverLateTheyStart() {
        String unpriced =
                IntStream.range(0, 300).mapToObj(i -> "K" + i + ",Jug,\n").collect(Collectors.joining());

        assertRefused(
                () -> Reading.of("sku,name,SRP US\n" + unpriced + "Z,Tray,4.50\n"),
                Reason.NEEDS_DECISION,
                "“SRP US” (4.50)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Unit Price;List Price", "Preço;Preço venda", "Precio final;Precio tarjeta"})
    void twoPricesOfDifferentMeaningAreAQuestion(String headers) {
        assertRefused(
                () -> Reading.of("sku;" + headers + "\nK1;2;3\n"),
                Reason.NEEDS_DECISION,
                "(2)",
                "(3)",
                "--map price=B");
    }

    @Test
    void anEmptyPriceColumnDoesNotHideAFullOne() {
        assertRefused(
                () -> Reading.of("sku,price,Dealer price,MSRP\nK1,,2,3\n"), Reason.NEEDS_DECISION, "--map price=D");
    }

    @Test
    void withNoCodeWhateverTellsRowsApartIsOffered() {
        assertRefused(
                () -> Reading.of("Name,Size,EAN,Price\nTee,S,40000001,2\nTee,M,40000002,2\n"),
                Reason.NEEDS_DECISION,
                "C “EAN” (40000001): --map sku=C",
                "A “Name” + B “Size” (Tee-S): --map sku=A+B");
    }

    @Test
    void offeredCodesKeepTheirLinesWhereArgumentsMayHaveNone() {
        Failure failure = catchThrowableOfType(Failure.class, () -> Reading.of("Name,EAN,Price\nTee,40000001,2\n"));

        assertThat(failure.getMessage().lines().skip(1))
                .containsExactly("  • B “EAN” (40000001): --map sku=B", "  • A “Name” (Tee): --map sku=A");
        assertThat(textsIn(failure.message())).noneMatch(text -> text.contains("\n"));
    }

    @Test
    void variantsWithNoCodeCanTakeOneFromTheirHandle() {
        String text =
                "Handle,Title,Option1 Value,Variant SKU,Variant Price\njug,Jug,S,,2\njug,,L,,3\njug,,,,\ntray,Tray,Oak,T1,4\n";

        assertRefused(() -> Reading.of(text), Reason.NEEDS_DECISION, "empty in 2 of 3 rows", "--map sku=\"D|A+C\"");
        Reading reading = Reading.of(text, Reading.mapping(Map.of(Field.SKU, "D|A+C")));
        assertThat(reading.values(Field.SKU)).containsExactly("jug-S", "jug-L", "T1");
        assertThat(reading.values(Field.NAME)).containsExactly("Jug", "Jug", "Tray");
    }

    @Test
    void everyQuestionComesAtOnce() {
        assertRefused(
                () -> Reading.of("Producto;Contado;Stock\nYerba suave;$ 1.500;3\nYerba suave;$ 1.500;4\n"),
                Reason.NEEDS_DECISION,
                "4 questions",
                "--repeats",
                "--map sku=A",
                "--map price=B",
                "--decimal");
    }

    @Test
    void aColumnOfNamesOrStockThatFeedsNothingGetsANotice() {
        Reading reading = Reading.of("sku;Megnevezés;Stock Bodega 1\nK1;Kerámia kancsó;7\nK2;Tölgy tálca;9\n");

        assertThat(reading.problems()).containsExactly("2 warning no-name", "2 warning no-stock");
        assertThat(Texts.english().get(reading.allProblems().get(0).message()))
                .contains("Kerámia kancsó", "--map name=B");
    }

    @Test
    void answersAreAskedForOnce() {
        String text = "Model;Colour;Contado;Stock;Note\nJ1;Red;1.500;3;x\nJ1;Red;1.500;4;y\n";
        ReadOptions options = Reading.mapping(Map.of(Field.SKU, "A+B", Field.PRICE, "C"))
                .with(Notation.ofDecimal(DecimalMark.COMMA))
                .with(Repeats.SUM)
                .withIgnored(List.of("Note"));
        Reading first = importing(text, options);

        assertThat(importing(text, ReadOptions.AUTOMATIC).products()).isEqualTo(first.products());
        assertThat(first.products())
                .extracting(
                        Product::sku,
                        product -> product.price().intValue(),
                        product -> product.stock().intValue(),
                        product -> product.extra().keySet())
                .containsExactly(tuple("J1-Red", 1500, 7, Set.of("Model", "Colour")));
    }

    @Test
    void aRememberedMarkYieldsToWhatAFileShows() {
        importing("sku;price\nK1;1.500\n", ReadOptions.AUTOMATIC.with(Notation.ofDecimal(DecimalMark.COMMA)));

        assertThat(importing("sku;price\nK1;1.500\nK2;2.25\n", ReadOptions.AUTOMATIC)
                        .values(Field.PRICE))
                .startsWith("1.5");
    }

    @Test
    void aDeclinedPriceStaysDeclinedButOneThatWasNeverAskedAboutIsAsked() {
        importing("thing,Contado\nK1,\n", Reading.mapping(Map.of(Field.SKU, "A")));
        assertRefused(
                () -> importing("thing,Contado\nK1,2\n", ReadOptions.AUTOMATIC),
                Reason.NEEDS_DECISION,
                "“Contado” (2)");

        importing("thing,Contado\nK1,2\n", Reading.mapping(Map.of(Field.PRICE, "")));
        assertThat(importing("thing,Contado\nK1,2\n", ReadOptions.AUTOMATIC).problems())
                .isEmpty();
    }

    @Test
    void aRememberedPriceColumnThatIsEmptyThisTimeIsAskedAboutAgain() {
        importing("sku,Precio 1,Precio 2\nK1,2,3\n", Reading.mapping(Map.of(Field.PRICE, "B")));

        assertRefused(
                () -> importing("sku,Precio 1,Precio 2\nK1,,3\n", ReadOptions.AUTOMATIC),
                Reason.NEEDS_DECISION,
                "“Precio 2” (3)");
    }

    @Test
    void anAnswerThatDropsAmountsSaysSo() {
        answers.put(List.of("thing", "Contado"), new SheetAnswers(Map.of(Field.SKU, 0)));

        assertThat(importing("thing,Contado\nK1,2\n", ReadOptions.AUTOMATIC).problems())
                .containsExactly("2 warning no-price");
    }

    @Test
    void aWeakGuessAtTheEncodingIsAskedOnce() {
        byte[] bytes = "sku;name\nK1;Maçã\n".getBytes(Charset.forName("windows-1252"));
        assertRefused(() -> importing(bytes, ReadOptions.AUTOMATIC), Reason.NEEDS_DECISION, "--encoding");

        importing(bytes, ReadOptions.AUTOMATIC.with(Notation.ofEncoding("windows-1252")));

        assertThat(importing(bytes, ReadOptions.AUTOMATIC).values(Field.NAME)).containsExactly("Maçã");
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-1250", "ISO-8859-2"})
    void aRememberedEncodingReplacesOnlyAGuess(String encoding) {
        String text = "sku;name\nK1;Czajnik biały\nK2;Talerz głęboki\n";
        byte[] bytes = text.getBytes(Charset.forName(encoding));
        importing(bytes, ReadOptions.AUTOMATIC.with(Notation.ofEncoding(encoding)));

        assertThat(importing(bytes, ReadOptions.AUTOMATIC).values(Field.NAME)).startsWith("Czajnik biały");
        assertThat(importing(text, ReadOptions.AUTOMATIC).values(Field.NAME)).startsWith("Czajnik biały");
    }

    @Test
    void anAnswerOfUnicodeSaysNothingAboutALaterWesternFile() {
        String text = "sku;name\nK1;Chaleira elétrica branca\n";
        importing("sku;name\nK1;Jug\n", ReadOptions.AUTOMATIC.with(Notation.ofEncoding("UTF-8")));

        assertThat(importing(text.getBytes(Charset.forName("windows-1252")), ReadOptions.AUTOMATIC)
                        .values(Field.NAME))
                .containsExactly("Chaleira elétrica branca");
    }

    @Test
    void theChoiceOfSheetsIsRemembered() {
        byte[] book = jugsAndTrays();
        importing(book, ReadOptions.AUTOMATIC.with(Tabs.named(List.of("trays"))));
        Reading again = importing(book, ReadOptions.AUTOMATIC);

        assertThat(again.values(Field.SKU)).containsExactly("K2");
        importing(book, ReadOptions.AUTOMATIC.with(Tabs.ALL));
        assertThat(importing(book, ReadOptions.AUTOMATIC).values(Field.SKU)).containsExactly("K1", "K2");
    }

    @Test
    void aSheetThatIsLeftOutIsNamed() {
        byte[] book = jugsAndTrays();
        importing(book, ReadOptions.AUTOMATIC.with(Tabs.named(List.of("trays"))));
        Reading again = importing(book, ReadOptions.AUTOMATIC);

        assertThat(again.problems()).containsExactly("2 warning other-sheets");
    }

    private Reading importing(String text, ReadOptions options) {
        return importing(text.getBytes(UTF_8), options);
    }

    /** Reads a file, and stores what that teaches as an import does. */
    private Reading importing(byte[] bytes, ReadOptions options) {
        Reading reading = Reading.withFile(bytes, file -> Reading.of(file, options, PriceUse.SHEET, memory));
        SheetAnswers.toRemember(options, PriceUse.SHEET, reading.layout(), memory)
                .ifPresent(remembered -> answers.put(
                        reading.layout().headers(), StoredJson.read(StoredJson.write(remembered), SheetAnswers.class)));
        return reading;
    }

    private static Stream<String> textsIn(Message message) {
        return message.arguments().stream()
                .flatMap(argument ->
                        argument instanceof Message inner ? textsIn(inner) : Stream.of(argument.toString()));
    }

    private static byte[] jugsAndTrays() {
        return Workbooks.of(
                SheetFormat.XLSX,
                new Workbooks.Page("Jugs", false, List.of(Workbooks.row("sku", "price"), Workbooks.row("K1", 2))),
                new Workbooks.Page("Trays", false, List.of(Workbooks.row("sku", "price"), Workbooks.row("K2", 3))));
    }
}
