package app.lote.sheet;

import static app.lote.sheet.Refusals.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.sheet.Notation;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetAnswers;
import app.lote.sheet.layout.Spellings;
import app.lote.sheet.value.HeaderKey;
import app.lote.sheet.value.WordLists;
import app.lote.support.Reason;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColumnsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "ID;Código Pai;Preço promocional;Cód.;Descrição;Preço (R$);Estoque mínimo;Qtde > sku=3 name=4 price=5 stock=7",
                "Item;Ref.;Descripción;PVP;Existencias > sku=1 name=2 price=3 stock=4",
                "Item;Part Number;Unit Price [USD];On Hand > sku=1 name=0 price=2 stock=3",
                "Descrição;Produto;Código (SKU) > sku=2 name=1 description=0",
                "parent_sku;sku;In stock?;Sale price;Regular price;stockOnHand > sku=1 price=4 stock=5",
                "Code;SKU;EAN;UPC;Vendor;Brand > sku=1 barcode=2 brand=5",
                "sku;extra:price;extra:name > sku=0",
                "SKU;Regular price;global_unique_id > sku=0 price=1 barcode=2",
                "Nº do item;Descrição;Custo;Venda;Cód. barra > sku=0 name=1 price=3 barcode=4",
                "ITEM #;Item name;List Price;Qty on hand > sku=0 name=1 price=2 stock=3",
                "Referencia interna;Nombre;PRECIO VTA;Cantidad real > sku=0 name=1 price=2 stock=3",
                "Clave;Producto;Precio de lista con IVA;Precio de compra > sku=0 name=1 price=2",
                "UGS;Nom;En stock ?;Stock;Tarif promo;Tarif régulier;Catégories > sku=0 name=1 price=5 stock=3 category=6",
                "Artikelnummer;Name;Bestand;Angebotspreis;Regulärer Preis;Beschreibung > sku=0 name=1 price=4 stock=2 description=5",
                "COD;Nome;Magazzino;Prezzo in offerta;Prezzo di listino;Categorie > sku=0 name=1 price=4 stock=2 category=5",
                "Réf. article;Désignation;Prix unitaire HT;Code-barres > sku=0 name=1 price=2 barcode=3",
                "id;title;image_link;price;gtin > sku=0 name=1 price=3 barcode=4"
            })
    void guessesFromWholeHeaders(String header, String expected) {
        assertThat(columnsOf(Reading.of(header + "\n"))).isEqualTo(expected);
    }

    @Property(seed = "11")
    void onlyAHeadersLettersMatter(@ForAll("spellings") Map.Entry<Field, String> known, @ForAll Random dice) {
        StringBuilder header = new StringBuilder();
        for (char c : known.getValue().replace(" ", "").toCharArray()) {
            char accented = dice.nextBoolean() && "aeoc".indexOf(c) >= 0 ? "ãéôç".charAt("aeoc".indexOf(c)) : c;
            header.append(dice.nextBoolean() ? Character.toUpperCase(accented) : accented);
            header.append(List.of("", "", "", ".", "*", "\u0301").get(dice.nextInt(6)));
        }

        assertThat(Spellings.fit(" " + header + " (EUR)").field()).isEqualTo(known.getKey());
    }

    @Property(seed = "12")
    void aHeaderThatOnlyContainsASpellingFitsNothing(@ForAll("spellings") Map.Entry<Field, String> known) {
        assertThat(Spellings.fit("Former " + known.getValue())).isNull();
        assertThat(Spellings.fit(known.getValue() + " (old)")).isNull();
    }

    @Provide
    Arbitrary<Map.Entry<Field, String>> spellings() {
        WordLists lists = new WordLists("spellings.properties");
        return Arbitraries.of(Stream.of(Field.values())
                .flatMap(field -> Stream.of(".usual", ".loose", ".rare")
                        .flatMap(strength -> lists.get(field.key() + strength).stream())
                        .map(spelling -> Map.entry(field, spelling)))
                .toList());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "Part No;Description;Price > K1;Stoneware jug;2 > sku=0 name=1 price=2",
                "Item;Description;Price > JG-100;Stoneware jug;2 > sku=0 name=1 price=2",
                "sku;Item;Description > K1;Jug;Holds a litre > sku=0 name=1 description=2",
                "Artículo;Descripción;Precio > 40012;Jarra;2 > sku=0 name=1 price=2",
                "sku;Name;Title;Price > K1;;Jug;2 > sku=0 name=2 price=3",
                "sku;name;Price;List price > K1;Jug;2;2 > sku=0 name=1 price=2",
                "sku;Nombre del proveedor;Descripción original > K1;Acme;Jarra de gres > sku=0 name=2",
                "sku;name;Available > K1;Jug;yes > sku=0 name=1"
            })
    void theCellsSettleWhatTheHeadersLeaveOpen(String header, String row, String expected) {
        assertThat(columnsOf(Reading.of(header + "\n" + row + "\n"))).isEqualTo(expected);
    }

    @Test
    void aLongDescriptionNeverBecomesTheName() {
        assertThat(columnsOf(Reading.of("sku,Description\nK1,<p>Holds a litre</p>\n")))
                .isEqualTo("sku=0 description=1");
    }

    @Test
    void everyListedSpellingIsWrittenAsItsOwnKey() throws IOException {
        Properties lists = new Properties();
        try (Reader in =
                Files.newBufferedReader(Path.of("src/main/resources/app/lote/sheet/value/spellings.properties"))) {
            lists.load(in);
        }
        WordLists words = new WordLists("spellings.properties");

        assertThat(lists.stringPropertyNames().stream().flatMap(name -> words.get(name).stream()))
                .hasSizeGreaterThan(500)
                .allSatisfy(spelling -> assertThat(HeaderKey.of(spelling)).isEqualTo(spelling.replace(" ", "")));
    }

    @Test
    void severalColumnsMakeOneCode() {
        Reading reading = Reading.of(
                "Model,Colour,Size,Price\nJ1,Red,S,2\nJ1,,M,3\n,,,4\n",
                Reading.mapping(Map.of(Field.SKU, "model + B+Size")));

        assertThat(reading.values(Field.SKU)).containsExactly("J1-Red-S", "J1-M");
        assertThat(reading.layout().headerOf(Field.SKU)).isEqualTo("Model+Colour+Size");
    }

    @Test
    void theColumnsOfAJoinedCodeAreKept() {
        Reading reading = Reading.of(
                "Model,Colour,Size,Price\nJ1,Red,S,2\nJ1,,M,3\n,,,4\n",
                Reading.mapping(Map.of(Field.SKU, "model + B+Size")));

        assertThat(reading.products().get(0).extra()).isEqualTo(Map.of("Model", "J1", "Colour", "Red", "Size", "S"));
    }

    @Test
    void aHeaderWithAPlusInItIsOneColumn() {
        assertThat(skuBy("A+B", "A,B,A+B\nx,y,K1\n")).isEqualTo("K1");
    }

    @Test
    void namesTakenAsCodesAreStillNames() {
        Reading reading =
                Reading.of("Producto;Precio\nBEBIDAS;\nTé negro;9\n", Reading.mapping(Map.of(Field.SKU, "A")));

        assertThat(reading.products())
                .extracting(Product::sku, Product::name)
                .containsExactly(tuple("Té negro", "Té negro"));
    }

    @Test
    void aHeadingIsSkippedWhereNamesAreCodes() {
        Reading reading =
                Reading.of("Producto;Precio\nBEBIDAS;\nTé negro;9\n", Reading.mapping(Map.of(Field.SKU, "A")));

        assertThat(reading.problems()).containsExactly("2 skipped note");
    }

    @Test
    void anIgnoredColumnIsLeftOut() {
        String text = "sku,name,brand,Secret,Shelf\nK1,Jug,Acme,x,top\n";
        Reading reading = Reading.of(text, ReadOptions.AUTOMATIC.withIgnored(List.of("secret", "C")));

        assertThat(reading.products())
                .extracting(Product::brand, Product::extra)
                .containsExactly(tuple(null, Map.of("Shelf", "top")));
    }

    @Test
    void ignoringAnUnknownColumnIsRefused() {
        String text = "sku,name,brand,Secret,Shelf\nK1,Jug,Acme,x,top\n";

        assertRefused(
                () -> Reading.of(text, ReadOptions.AUTOMATIC.withIgnored(List.of("Public"))),
                Reason.NEEDS_DECISION,
                "no column “Public”",
                "--ignore");
    }

    @Test
    void passesOverALetterheadThatHasFieldNamesInIt() {
        Reading reading =
                Reading.of("Código:;118;Nome:;Acme\nReferência;Março\n;;Valores\nCódigo;Produto;Preço\nK1;Jarra;2\n");

        assertThat(reading.layout().headerRow()).isEqualTo(4);
    }

    @Test
    void asksWhenNoColumnIsTheCode() {
        assertRefused(
                () -> Reading.of("Spring list\nEAN,Name\n789,Jug\n"),
                Reason.NEEDS_DECISION,
                "A “EAN”, B “Name”",
                "--map");
    }

    @Test
    void asksWhenTwoColumnsFitEqually() {
        String text = "sku,Price (USD),Price (EUR)\nK1,2,3\n";

        assertRefused(() -> Reading.of(text), Reason.NEEDS_DECISION, "--map price=B");
        assertThat(Reading.of(text, PriceUse.IGNORED).products()).hasSize(1);
        Reading chosen = Reading.of(text, Reading.mapping(Map.of(Field.PRICE, "price eur")));
        assertThat(chosen.values(Field.PRICE)).containsExactly("3");
        assertThat(chosen.values(Field.CURRENCY)).containsExactly("EUR");
    }

    @Test
    void asksAboutAPriceLikeHeaderUnlessPricesComeFromElsewhere() {
        String text = "sku,unitCost\nK1,2\n";

        assertRefused(() -> Reading.of(text), Reason.NEEDS_DECISION, "unitCost", "“--map price=”");
        assertThat(columnsOf(Reading.of(text, PriceUse.FALLBACK))).isEqualTo("sku=0");
        assertThat(columnsOf(Reading.of(text, Reading.mapping(Map.of(Field.PRICE, "")))))
                .isEqualTo("sku=0");
    }

    @Test
    void aChoiceIsAHeaderBeforeItIsALetter() {
        String text = "left,A,A\nK1,K2,K3\n";

        assertThat(skuBy("A", text)).isEqualTo("K2");
        assertThat(skuBy("c", text)).isEqualTo("K3");

        assertRefused(() -> skuBy("right", text), Reason.NEEDS_DECISION, "no column “right”", "“left”");
    }

    @Test
    void barcodesTakenAsCodesAreStillBarcodes() {
        assertThat(columnsOf(Reading.of("EAN,Name\n789,Jug\n", Reading.mapping(Map.of(Field.SKU, "ean")))))
                .isEqualTo("sku=0 name=1 barcode=0");
    }

    @Test
    void aSheetWithNoHeaderLosesNoRow() {
        String text = "K1,Jug,2\nK2,Tray,3\n";

        assertRefused(() -> Reading.of(text), Reason.NEEDS_DECISION, "no header", "--map sku=A");
        assertThat(Reading.of(text, Reading.mapping(Map.of(Field.SKU, "A", Field.PRICE, "C")))
                        .values(Field.SKU))
                .containsExactly("K1", "K2");
    }

    @Test
    void theUsersHeaderRowWins() {
        String text = "sku,name\nK1,Jug\n\nsku,stock\nK2,4\n";

        assertThat(Reading.of(text, headerAt(4)).values(Field.STOCK)).containsExactly("4");
        assertRefused(() -> Reading.of(text, headerAt(3)), Reason.NEEDS_DECISION, "row 3", "--header-row");
    }

    @Test
    void aNewChoiceIsLaidOverARememberedOne() {
        Map<List<String>, Map<Field, Integer>> memory =
                Map.of(List.of("one", "two", "three"), Map.of(Field.SKU, 0, Field.NAME, 1, Field.PRICE, 2));

        Reading reading = Reading.withFile(
                "Acme,spring,list\none,two,three\nK1,7,8\n".getBytes(UTF_8),
                file -> Reading.of(
                        file,
                        Reading.mapping(Map.of(Field.PRICE, "B")),
                        PriceUse.SHEET,
                        headers -> Optional.ofNullable(memory.get(headers)).map(SheetAnswers::new)));

        assertThat(reading.layout().remembered()).isTrue();
        assertThat(columnsOf(reading)).isEqualTo("sku=0 price=1");
    }

    @Test
    void keepsOtherColumnsUnderDistinctNames() {
        Reading reading = Reading.of("sku,Size,,Size,extra:name,Note\nK1,S,x,M,Jug,\n");

        assertThat(reading.products().get(0).extra())
                .isEqualTo(Map.of("Size", "S", "Column C", "x", "Size (2)", "M", "name", "Jug"));
    }

    private static ReadOptions headerAt(int row) {
        return ReadOptions.AUTOMATIC.with(Notation.ofHeaderRow(row));
    }

    private static String skuBy(String choice, String text) {
        return Reading.of(text, Reading.mapping(Map.of(Field.SKU, choice)))
                .values(Field.SKU)
                .get(0);
    }

    private static String columnsOf(Reading reading) {
        return reading.layout().columns().entrySet().stream()
                .map(column -> column.getKey().key() + "=" + column.getValue())
                .collect(Collectors.joining(" "));
    }
}
