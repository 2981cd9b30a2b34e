package app.lote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import atlantafx.base.theme.Styles;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What can be known of the packages without building one, and so for every system. */
class InstallerTest {
    @TempDir
    static Path classes;

    @BeforeAll
    static void compileTheScripts() {
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-d",
                                classes.toString(),
                                "installer/BuildInstaller.java",
                                "installer/WriteNotices.java"))
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "Linux, 0.2.0-SNAPSHOT, 0.2.0~SNAPSHOT",
        "Linux, 1.0.0, 1.0.0",
        "Windows 11, 0.2.0-SNAPSHOT, 0.2.0",
        "Mac OS X, 0.2.0-SNAPSHOT, 1.2.0",
        "Mac OS X, 0.10.3, 1.10.3",
        "Mac OS X, 1.0.0, 2.0.0"
    })
    void aVersionTakesEachSystemsFormAndKeepsItsOrder(String system, String version, String packaged) throws Exception {
        assertThat(call("BuildInstaller", "packageVersion", system, version)).isEqualTo(packaged);
    }

    @Test
    void theNoticesHoldEachLibrarysLicenceAndWhatItsJarSays(@TempDir Path folder) throws Exception {
        Path notices = folder.resolve("notices.txt");

        call("WriteNotices", "main", (Object)
                new String[] {notices.toString(), jarOf(Styles.class), jarOf(IOUtils.class)});

        assertThat(Files.readString(notices))
                .contains("Copyright (c) 2022 mkpaz", "Permission is hereby granted", "Apache Commons IO\nCopyright")
                .contains("OpenJDK", "GNU GENERAL PUBLIC LICENSE")
                .doesNotContain("picocli");
    }

    @Test
    void aLibraryWithNoNoticeStopsTheBuild(@TempDir Path folder) throws Exception {
        String[] arguments = {folder.resolve("notices.txt").toString(), jarOf(Test.class)};

        assertThatThrownBy(() -> call("WriteNotices", "main", (Object) arguments))
                .rootCause()
                .hasMessageContainingAll("junit-jupiter-api", "libraries.txt");
    }

    @Test
    void noPackageClaimsAFileType() throws IOException {
        for (String system : new String[] {"linux", "windows", "macos"}) {
            assertThat(Path.of("installer", system, "jpackage.args")).content().doesNotContain("--file-associations");
        }
        assertThat(Files.readAllLines(Path.of("installer/linux/lote.desktop")))
                .noneMatch(line -> line.startsWith("MimeType"));
    }

    @Test
    void windowsInstallsForTheUserButNotIntoTheDataFolder() throws IOException {
        assertThat(Files.readAllLines(Path.of("installer/windows/jpackage.args")))
                .contains("--win-per-user-install", "--install-dir Programs/Lote");
    }

    @Test
    void onlyTheWindowGetsAStartMenuEntry() throws Exception {
        String image = "<main-launcher>Lote</main-launcher><add-launcher>lote-cli</add-launcher>";

        assertThat(call("BuildInstaller", "withMainLauncherOnly", image))
                .isEqualTo("<main-launcher>Lote</main-launcher>");
    }

    private static String jarOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI())
                .toString();
    }

    private static Object call(String script, String name, Object... arguments)
            throws IOException, ReflectiveOperationException {
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
            Method method = loader.loadClass(script)
                    .getDeclaredMethod(
                            name, Stream.of(arguments).map(Object::getClass).toArray(Class<?>[]::new));
            method.setAccessible(true);
            return method.invoke(null, arguments);
        }
    }
}
