package app.lote.sheet;

import static app.lote.sheet.Refusals.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.Doubt;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.support.Reason;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingGuessTest {
    private static final Charset WESTERN = Charset.forName("windows-1252");

    @ParameterizedTest
    @CsvSource({
        "windows-1250, Czajnik biały/Talerz głęboki/Łyżka/Nóż/Ręcznik/Świeca/Żarówka/Książka/Pościel/Dzbanek żółty/Mąka",
        "ISO-8859-2, Hrnek bílý/Talíř/Lžíce/Nůž/Ručník/Svíčka/Žárovka/Měkký/Příbor/Červený/Šálek",
        "IBM852, Bögre fehér/Tányér/Kanál/Törölköző/Hűtő/Főzőedény/Gyűrű/Kés/Szőnyeg",
        "windows-1257, Puodelis žalias/Lėkštė/Šaukštas/Rankšluostis/Žvakė/Kėdė/Ąžuolas/Dėžutė/Sūris",
        "windows-1254, Çaydanlık/Kaşık/Bıçak/Yeşil/Kırmızı/Soğan/Şeker/İnce/Yağ/Büyük",
        "IBM850, Pão de açúcar/Café moído/Chaleira elétrica/Limão/Feijão/Sabão em pó/Água sanitária/Xícara média",
        "windows-1251, Чайник электрический белый/Сковорода чугунная с крышкой/Нож для хлеба",
    })
    void anotherEncodingIsReadInEitherCase(String encoding, String names) {
        for (String written : List.of(names, names.toUpperCase(Locale.ROOT))) {
            Reading reading = Reading.of(listOf(written.split("/")).getBytes(Charset.forName(encoding)));

            assertThat(reading.values(Field.NAME)).containsExactly(written.split("/"));
            assertThat(reading.problems()).containsExactly("2 warning guessed");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Jalapeño/Lámpara/Jabón líquido",
                "Größe/Müsli/Käse",
                "ALGODÃO/AÇÚCAR/XÍCARAS/LÂMPADA",
                "Mug, 5 £/Jug – tall"
            })
    void westernTextNeedsNoWord(String names) {
        Reading reading = Reading.of(listOf(names.split("/")).getBytes(WESTERN));

        assertThat(reading.values(Field.NAME)).containsExactly(names.split("/"));
        assertThat(reading.problems()).isEmpty();
    }

    @Property(seed = "61", tries = 300)
    void westernWordsAreNeverMisreadUnasked(@ForAll("names") List<String> names) {
        Preview preview = Reading.withFile(
                listOf(names.toArray(String[]::new)).getBytes(WESTERN),
                file -> Sheets.preview(file, ReadOptions.AUTOMATIC, PriceUse.SHEET, Reading.NOTHING_REMEMBERED));

        boolean asked = preview.doubts().stream().anyMatch(doubt -> doubt.kind() == Doubt.Kind.ENCODING);
        if (!asked) {
            assertThat(preview.layout().encoding()).isEqualTo(WESTERN.name());
        }
    }

    @Provide
    Arbitrary<List<String>> names() {
        String words =
                "Maçã Pão AÇÚCAR Coração Niño Café Crème Größe Müsli 10° 3º ½ € Limão É Óleo Açaí Jalapeño Süß Œuf";
        return Arbitraries.of(words.split(" ")).list().ofMinSize(1).ofMaxSize(12);
    }

    @Test
    void aFewWordsThatFitTwoEncodingsAreAskedAbout() {
        byte[] bytes = listOf("KĖDĖ").getBytes(Charset.forName("windows-1257"));

        assertRefused(() -> Reading.of(bytes), Reason.NEEDS_DECISION, "“KĖDĖ”, give --encoding windows-1257");
    }

    @ParameterizedTest
    @CsvSource({"IBM850, UNIÃO", "IBM850, Sugestões", "windows-1257, įdiegti", "windows-1257, JAPONINĖ"})
    void oneWordThatAlsoPassesForWesternIsAskedAbout(String encoding, String word) {
        byte[] bytes = listOf(word).getBytes(Charset.forName(encoding));

        assertRefused(() -> Reading.of(bytes), Reason.NEEDS_DECISION, "encoding is not certain");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sku;name;Preço", "sku;Descrição;price", "Código;name;price"})
    void oneAccentedWordThatIsAKnownHeaderIsWestern(String header) {
        assertThat(Reading.of((header + "\nK1;Mug;2.50\n").getBytes(WESTERN)).problems())
                .isEmpty();
    }

    @Test
    void theSampleListIsReadAsExcelSavesIt() throws IOException {
        byte[] bytes = Files.readString(Path.of("samples/supplier-list.csv"))
                .replace("\ufeff", "")
                .getBytes(WESTERN);

        Preview preview = Reading.withFile(
                bytes, file -> Sheets.preview(file, ReadOptions.AUTOMATIC, PriceUse.SHEET, Reading.NOTHING_REMEMBERED));

        assertThat(preview.layout().headers()).contains("Código");
        assertThat(preview.doubts()).noneMatch(doubt -> doubt.kind() == Doubt.Kind.ENCODING);
    }

    @Test
    void theQuestionShowsAWordBothWaysHoweverOftenItRepeats() {
        byte[] bytes = ("sku;name\n" + "K1;Maçã\n".repeat(500)).getBytes(WESTERN);

        assertRefused(() -> Reading.of(bytes), Reason.NEEDS_DECISION, "“Maçã”, give --encoding windows-1252", "“Maзг”");
    }

    @Test
    void aPageThatDeclaresNoEncodingIsAskedAboutToo() {
        byte[] page = "<table><tr><td>sku<td>name<tr><td>K1<td>Maçã</table>".getBytes(WESTERN);

        assertRefused(() -> Reading.of(page), Reason.NEEDS_DECISION, "--encoding windows-1252");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Mug ~{AB~} blue", "Maçã", "é", "电水壶"})
    void textThatIsValidUtf8IsReadSo(String name) {
        Reading reading = Reading.of(listOf(name).getBytes(UTF_8));

        assertThat(reading.values(Field.NAME)).containsExactly(name);
        assertThat(reading.problems()).isEmpty();
    }

    @Test
    void aWordLongerThanTheSampleIsStillUtf8() {
        assertThat(Reading.of(listOf("壶".repeat(20_000))).layout().encoding()).isEqualTo("UTF-8");
    }

    private static String listOf(String... names) {
        return IntStream.range(0, names.length)
                .mapToObj(i -> "K" + i + ";" + names[i] + ";2.50\n")
                .collect(Collectors.joining("", "sku;name;price\n", ""));
    }
}
