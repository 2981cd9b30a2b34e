package app.lote.service.desktop;

import static app.lote.support.OperatingSystem.LINUX;
import static app.lote.support.OperatingSystem.MAC;
import static app.lote.support.OperatingSystem.WINDOWS;
import static com.sun.jna.platform.win32.WinReg.HKEY_CURRENT_USER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.support.OperatingSystem;
import com.sun.jna.platform.win32.Advapi32Util;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.NodeList;

class AutostartTest {
    @TempDir
    Path home;

    private static Properties packagedAt(String launcher) {
        Properties java = new Properties();
        java.setProperty("jpackage.app-path", launcher);
        return java;
    }

    private Autostart autostart(OperatingSystem system, Properties java, String data) {
        return new Autostart(system, java, Map.of("HOME", home.toString()), home.resolve(data));
    }

    private List<Path> entries() throws IOException {
        try (Stream<Path> files = Files.walk(home)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"LINUX", "MAC"})
    void eachDataFolderIsSwitchedByItself(OperatingSystem system) throws IOException {
        Autostart shop = autostart(system, packagedAt("/opt/lote/bin/lote"), "shop");
        Autostart outlet = autostart(system, packagedAt("/opt/lote/bin/lote"), "outlet");
        assertThat(shop.isOn()).isFalse();

        shop.set(true);
        outlet.set(false);

        assertThat(shop.isOn()).isTrue();
        assertThat(outlet.isOn()).isFalse();
        assertThat(entries().get(0))
                .hasParentRaw(home.resolve(system == MAC ? "Library/LaunchAgents" : ".config/autostart"));
        shop.set(false);
        assertThat(shop.isOn()).isFalse();
        assertThat(entries()).isEmpty();
    }

    @Test
    void anEntryForAnotherPlaceIsOffUntilReplaced() throws IOException {
        autostart(LINUX, packagedAt("/old/lote"), "data").set(true);
        Autostart moved = autostart(LINUX, packagedAt("/new/lote"), "data");
        assertThat(moved.isOn()).isFalse();

        moved.set(true);

        assertThat(entries()).hasSize(1);
        assertThat(entries().get(0)).content().contains("Exec=\"/new/lote\" \"--background\" \"--data-dir\" ");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFileThatLoteDidNotMakeIsNeitherReplacedNorDeleted(boolean on) throws IOException {
        Autostart autostart = autostart(LINUX, packagedAt("/lote"), "data");
        autostart.set(true);
        Path theirs = Files.writeString(entries().get(0), "Exec=backup");

        assertThatThrownBy(() -> autostart.set(on)).hasMessageContaining(theirs + " was not made by Lote");

        assertThat(theirs).hasContent("Exec=backup");
        assertThat(autostart.isOn()).isFalse();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link takes a privilege")
    void aLinkIsNotWrittenThrough() throws IOException {
        autostart(LINUX, packagedAt("/old/lote"), "data").set(true);
        Path entry = entries().get(0);
        Path kept = Files.move(entry, home.resolve("kept.desktop"));
        Files.createSymbolicLink(entry, kept);

        assertThatThrownBy(
                        () -> autostart(LINUX, packagedAt("/new/lote"), "data").set(true))
                .hasMessageContaining("was not made by Lote");

        assertThat(kept).content().contains("/old/lote");
    }

    @Test
    void theDesktopsOwnConfigFolderComesFirst() throws IOException {
        Map<String, String> environment = Map.of(
                "HOME",
                home.toString(),
                "XDG_CONFIG_HOME",
                home.resolve("other").toString());

        new Autostart(LINUX, packagedAt("/lote"), environment, home).set(true);

        assertThat(entries().get(0)).hasParentRaw(home.resolve("other/autostart"));
    }

    @Test
    void aDesktopEntryKeepsEverySignAsText() {
        assertThat(LoginFile.xdg(home, "lote").textFor(List.of("/my apps/lote", "100%f $A `b` \"c\" d\\e")))
                .contains("Exec=\"/my apps/lote\" \"100%%f \\\\$A \\\\`b\\\\` \\\\\"c\\\\\" d\\\\\\\\e\"\n");
    }

    @Test
    void aLaunchAgentKeepsEverySignAsText() throws Exception {
        String launcher = "/Applications/P&ç <2>/Lote.app/Contents/MacOS/Lote";
        autostart(MAC, packagedAt(launcher), "a & b").set(true);

        NodeList words = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(entries().get(0).toFile())
                .getElementsByTagName("array")
                .item(0)
                .getChildNodes();

        assertThat(IntStream.range(0, words.getLength())
                        .mapToObj(i -> words.item(i).getTextContent()))
                .containsExactly(
                        launcher,
                        "--background",
                        "--data-dir",
                        home.resolve("a & b").toString());
    }

    @Test
    void windowsGetsTheLauncherWithNoConsole() {
        assertThat(LaunchCommand.of(WINDOWS, packagedAt("C:\\Program Files\\Lote\\lote-cli.exe")))
                .containsExactly("C:\\Program Files\\Lote\\Lote.exe");
    }

    @Test
    void theRegistryGetsOnlyALineThatWindowsWouldRun() {
        RunKey key = new RunKey("unused", "lote");

        assertThat(key.textFor(List.of("C:\\a b\\Lote.exe", "D:\\"))).isEqualTo("\"C:\\a b\\Lote.exe\" \"D:\\\\\"");
        assertThatThrownBy(() -> key.textFor(List.of("C:\\%TEMP%"))).hasMessageContaining("misread the “%”");
        assertThatThrownBy(() -> key.textFor(List.of("x".repeat(259)))).hasMessageContaining("at most 260");
    }

    @Test
    @EnabledOnOs(OS.WINDOWS)
    void aRegistryValueLastsUntilItIsRemoved() {
        RunKey key = new RunKey("Software\\lote-test-" + UUID.randomUUID(), "lote");
        assertThat(key.read()).isEmpty();
        key.write("\"C:\\Preços\\Lote.exe\"");
        try {
            assertThat(key.read()).contains("\"C:\\Preços\\Lote.exe\"");
            key.remove();
            assertThat(key.read()).isEmpty();
        } finally {
            Advapi32Util.registryDeleteKey(HKEY_CURRENT_USER, key.key());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "LINUX, /a=b/lote, misread the “=”",
        "LINUX, /100%/lote, misread the “%”",
        "LINUX, '/a\nb/lote', line break",
        "MAC, /Volumes/Lote/Lote.app/Contents/MacOS/Lote, Applications folder"
    })
    void whatWouldNotStartIsRefused(OperatingSystem system, String launcher, String said) throws IOException {
        assertThatThrownBy(() -> autostart(system, packagedAt(launcher), "data").set(true))
                .hasMessageContaining(said);
        assertThat(entries()).isEmpty();
    }

    @Test
    void aJarIsStartedByItsOwnJava() {
        Properties java = new Properties();
        java.setProperty("java.home", home.toString());
        java.setProperty("java.class.path", "target/lote.jar");
        assertThat(LaunchCommand.of(LINUX, java))
                .containsExactly(
                        home.resolve("bin/java").toString(),
                        "-jar",
                        Path.of("target/lote.jar").toAbsolutePath().toString());
    }

    @Test
    void looseClassesCannotStartAtLogin() {
        Properties java = new Properties();
        java.setProperty("java.home", home.toString());
        java.setProperty("java.class.path", "target/classes");

        assertThatThrownBy(() -> autostart(LINUX, java, "data").set(true)).hasMessageContaining("Install a package");
    }

    @Test
    void aFolderThatCannotBeMadeIsNamed() throws IOException {
        Files.writeString(home.resolve(".config"), "");

        assertThatThrownBy(() -> autostart(LINUX, packagedAt("/lote"), "data").set(true))
                .hasMessageContaining(".config");
    }
}
