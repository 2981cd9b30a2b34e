package app.lote;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.text.Texts;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TranslationTest {
    private static final Path BUNDLES = Path.of("src/main/resources/app/lote/text");
    private static final Pattern ARGUMENT = Pattern.compile("\\{(\\d+)");
    private static final Pattern CODE =
            Pattern.compile("\"%?((?:" + String.join("|", messageBundles()) + ")\\.[a-z0-9.-]*[a-z0-9])\"(?!\\s*\\+)");

    static List<String> bundles() {
        return Stream.of(BUNDLES.toFile().list())
                .filter(name -> !name.contains("_"))
                .map(name -> name.replace(".properties", ""))
                .toList();
    }

    /** All but picocli's, which has a syntax of its own. */
    static List<String> messageBundles() {
        return bundles().stream().filter(name -> !name.equals("help")).toList();
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void portugueseHasEveryTextWithAsManyArguments(String bundle) throws IOException {
        Properties english = load(bundle);
        Properties portuguese = load(bundle + "_pt");

        assertThat(portuguese.keySet()).isEqualTo(english.keySet());
        assertThat(english.stringPropertyNames())
                .allSatisfy(key -> assertThat(arguments(portuguese.getProperty(key)))
                        .as(key)
                        .hasSameSizeAs(arguments(english.getProperty(key))));
    }

    @ParameterizedTest
    @MethodSource("messageBundles")
    void everyTextCanBeWorded(String bundle) throws IOException {
        Object[] counts = Collections.nCopies(9, 2).toArray();
        for (String code : load(bundle).stringPropertyNames()) {
            for (Locale locale : List.of(Locale.US, Texts.PORTUGUESE)) {
                assertThat(Texts.forTerminal(locale).get(code, counts)).as(code).doesNotContainPattern(ARGUMENT);
            }
        }
    }

    @Test
    void everyCodeInTheSourceHasAText() throws IOException {
        Set<String> known = new HashSet<>();
        for (String bundle : messageBundles()) {
            known.addAll(load(bundle).stringPropertyNames());
        }
        Set<String> used = new TreeSet<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main"))) {
            for (Path file : files.filter(path -> path.toString().matches(".*\\.(java|fxml)"))
                    .toList()) {
                CODE.matcher(Files.readString(file)).results().forEach(match -> used.add(match.group(1)));
            }
        }

        assertThat(used).hasSizeGreaterThan(100).isSubsetOf(known);
    }

    private static Set<String> arguments(String text) {
        return ARGUMENT.matcher(text).results().map(match -> match.group(1)).collect(Collectors.toSet());
    }

    private static Properties load(String name) throws IOException {
        Properties texts = new Properties();
        try (Reader reader = Files.newBufferedReader(BUNDLES.resolve(name + ".properties"))) {
            texts.load(reader);
        }
        return texts;
    }
}
