import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;

/** Turns {@code target/lote.jar} into this system's native package. {@code mvn -Pinstaller package} runs it. */
public final class BuildInstaller {
    private static final String SYSTEM = System.getProperty("os.name");
    private static final Path JDK = Path.of(System.getProperty("java.home"));
    private static final Path OUTPUT = Path.of("target", "installer");
    private static final Path WORK = Path.of("target", "installer-work");
    private static final Path APP = WORK.resolve("app");
    private static final Path RUNTIME = WORK.resolve("runtime");
    private static final Path CLASS_LIST = APP.resolve("classes.txt");
    private static final Path ICON = Path.of("src/main/resources/app/lote/ui/icon.png");
    private static final String PLIST_TEMPLATE =
            "jrt:/jdk.jpackage/jdk/jpackage/internal/resources/Info-lite.plist.template";

    private final String version;

    private BuildInstaller(String version) {
        this.version = version;
    }

    public static void main(String[] arguments) throws Exception {
        new BuildInstaller(arguments[0]).build();
    }

    private void build() throws Exception {
        delete(WORK);
        delete(OUTPUT);
        Files.createDirectories(OUTPUT);
        List<Path> libraries = libraries();
        List<Path> javaFx = libraries.stream().filter(BuildInstaller::isJavaFx).toList();
        gatherJars(libraries);
        run(tool(JDK, "java"), "installer/WriteNotices.java", APP.resolve("THIRD-PARTY-NOTICES.txt"), libraries);
        String modulePath = javaFx.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        run(
                tool(JDK, "jlink"),
                "@installer/runtime.args",
                "--module-path",
                modulePath,
                "--output",
                RUNTIME,
                systemModules(SYSTEM));
        listClassesToShare(javaFx);
        if (SYSTEM.startsWith("Linux")) {
            packageForLinux();
        } else if (SYSTEM.startsWith("Windows")) {
            packageForWindows();
        } else {
            packageForMac();
        }
    }

    /**
     * A Maven version in the form that a system's packages take, such that later versions still sort higher.
     *
     * <p>Debian sorts "~" before a release, as a snapshot should be. Windows takes only numbers. So does macOS, where
     * jpackage also refuses a first number of 0, which is why every first number is raised by one there.
     */
    static String packageVersion(String system, String version) {
        if (system.startsWith("Linux")) {
            return version.replace('-', '~');
        }
        String numbers = numbersOf(version);
        if (system.startsWith("Windows")) {
            return numbers;
        }
        String[] parts = numbers.split("\\.", 2);
        parts[0] = Integer.toString(Integer.parseInt(parts[0]) + 1);
        return String.join(".", parts);
    }

    /** Only Windows has the module that reads its certificates, and jlink refuses one that is missing. */
    static List<String> systemModules(String system) {
        return system.startsWith("Windows") ? List.of("--add-modules", "jdk.crypto.mscapi") : List.of();
    }

    private static String numbersOf(String version) {
        return version.replaceFirst("-.*", "");
    }

    /** Each JavaFX module comes as an empty jar and one for this system, and only the second counts. */
    private static List<Path> libraries() throws IOException {
        try (JarFile jar = new JarFile("target/lote.jar")) {
            return Stream.of(jar.getManifest()
                            .getMainAttributes()
                            .getValue("Class-Path")
                            .split(" "))
                    .map(library -> Path.of("target", library))
                    .filter(library -> !isJavaFx(library) || library.toString().matches(".*-(linux|win|mac).*"))
                    .toList();
        }
    }

    private static boolean isJavaFx(Path library) {
        return library.getFileName().toString().startsWith("javafx-");
    }

    /** JavaFX becomes part of the runtime instead. */
    private static void gatherJars(List<Path> libraries) throws IOException {
        Path folder = Files.createDirectories(APP.resolve("lib"));
        Files.copy(Path.of("target", "lote.jar"), APP.resolve("lote.jar"));
        for (Path library : libraries) {
            if (!isJavaFx(library)) {
                Files.copy(library, folder.resolve(library.getFileName()));
            }
        }
    }

    /**
     * The classes that an import loads, which also proves that the trimmed runtime can run one. The window's are added
     * wholesale, since a build has no display to open it on.
     */
    private static void listClassesToShare(List<Path> javaFx) throws Exception {
        Set<String> classes = new LinkedHashSet<>();
        Path loaded = WORK.resolve("loaded.txt");
        for (String command : List.of("import samples/products.csv", "status")) {
            run(
                    tool(RUNTIME, "java"),
                    "-XX:DumpLoadedClassList=" + loaded,
                    List.of("-jar", APP.resolve("lote.jar"), "--data-dir", WORK.resolve("data")),
                    List.of(command.split(" ")));
            // Each run numbers its classes afresh.
            Files.readAllLines(loaded).forEach(line -> classes.add(line.replaceFirst(" id: .*", "")));
        }
        List<Path> jars = new ArrayList<>(javaFx);
        try (Stream<Path> files = Files.walk(APP)) {
            files.filter(file -> file.getFileName().toString().matches("(lote|atlantafx.*|ikonli.*)\\.jar"))
                    .forEach(jars::add);
        }
        for (Path file : jars) {
            try (JarFile jar = new JarFile(file.toFile())) {
                jar.stream()
                        .map(ZipEntry::getName)
                        .filter(name -> name.endsWith(".class") && !name.contains("-"))
                        .forEach(name -> classes.add(name.substring(0, name.length() - ".class".length())));
            }
        }
        Files.write(CLASS_LIST, classes);
    }

    /** Without the application's own classes: Java 17 ties those to one folder, and this runtime will be moved. */
    private static void shareClasses(Path runtime) throws Exception {
        run(tool(runtime, "java"), "-Xshare:dump", "-Xlog:disable", "-XX:SharedClassListFile=" + CLASS_LIST);
    }

    /** The .deb makes its class-data archive when it is installed, and so can share all classes. */
    private void packageForLinux() throws Exception {
        jpackage("@installer/linux/jpackage.args", "--icon", ICON, "--dest", OUTPUT);
        shareClasses(RUNTIME);
        jpackage("--type", "app-image", "--name", "lote", "--icon", ICON, "--dest", WORK);
        String name = "lote-" + version + "-linux-" + System.getProperty("os.arch") + ".tar.gz";
        run("tar", "--owner=0", "--group=0", "-czf", OUTPUT.resolve(name), "-C", WORK, "lote");
    }

    /**
     * The package installs to Programs\Lote. jpackage's own choice for one user is the data folder, which removing Lote
     * would delete. It has no file associations: jpackage's would take the extensions from the spreadsheet program.
     */
    private void packageForWindows() throws Exception {
        shareClasses(RUNTIME);
        jpackage("@installer/windows/image.args", "--icon", windowsIcon(), "--dest", WORK);
        Path image = WORK.resolve("Lote");
        Path launchers = image.resolve("app").resolve(".jpackage.xml");
        Files.writeString(launchers, withMainLauncherOnly(Files.readString(launchers)));
        run(
                tool(JDK, "jpackage"),
                "@installer/windows/jpackage.args",
                List.of("--app-version", packageVersion(SYSTEM, version), "--app-image", image, "--dest", OUTPUT));
    }

    /** Java 17 gives a Start menu entry to each launcher that an image lists, and the terminal's is no use there. */
    static String withMainLauncherOnly(String description) {
        return description.replaceAll("(?s)<add-launcher\\b[^>]*?(/>|>.*?</add-launcher>)", "");
    }

    /** The raised version is only the bundle's own; the Finder and the file's name show the real one. */
    private void packageForMac() throws Exception {
        shareClasses(RUNTIME);
        Path resources = Files.createDirectories(WORK.resolve("resources"));
        String template = Files.readString(Path.of(URI.create(PLIST_TEMPLATE)));
        Files.writeString(
                resources.resolve("Info.plist"), template.replace("DEPLOY_BUNDLE_SHORT_VERSION", numbersOf(version)));
        jpackage("@installer/macos/jpackage.args", "--resource-dir", resources, "--icon", macIcon(), "--dest", WORK);
        Files.move(
                WORK.resolve("Lote-" + packageVersion(SYSTEM, version) + ".dmg"),
                OUTPUT.resolve("Lote-" + version + "-" + System.getProperty("os.arch") + ".dmg"));
    }

    private void jpackage(Object... more) throws Exception {
        String appVersion = packageVersion(SYSTEM, version);
        run(
                tool(JDK, "jpackage"),
                "@installer/jpackage.args",
                List.of("--app-version", appVersion, "--input", APP, "--runtime-image", RUNTIME),
                List.of(more));
    }

    /** An icon file is a directory of images, and one PNG of 256 pixels is enough. */
    private static Path windowsIcon() throws IOException {
        byte[] png = Files.readAllBytes(ICON);
        ByteBuffer icon = ByteBuffer.allocate(22 + png.length).order(ByteOrder.LITTLE_ENDIAN);
        icon.put(new byte[] {0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0});
        icon.putInt(png.length).putInt(22).put(png);
        return Files.write(WORK.resolve("lote.ico"), icon.array());
    }

    private static Path macIcon() throws IOException {
        byte[] png = Files.readAllBytes(ICON);
        ByteBuffer icon = ByteBuffer.allocate(16 + png.length);
        icon.put("icns".getBytes(StandardCharsets.US_ASCII)).putInt(icon.capacity());
        icon.put("ic08".getBytes(StandardCharsets.US_ASCII))
                .putInt(8 + png.length)
                .put(png);
        return Files.write(WORK.resolve("lote.icns"), icon.array());
    }

    private static Path tool(Path home, String name) {
        return home.resolve("bin").resolve(name);
    }

    /** A list among the words stands for its items. */
    private static void run(Object... words) throws IOException, InterruptedException {
        List<String> command = Stream.of(words)
                .flatMap(word -> word instanceof List<?> several ? several.stream() : Stream.of(word))
                .map(String::valueOf)
                .toList();
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IOException("This failed: " + String.join(" ", command));
        }
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
