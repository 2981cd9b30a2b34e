package app.lote.ui.kit.navigation;

import app.lote.support.Threads;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The system's own file dialogs, file manager and clipboard. Tests, which have none of these, override it. */
public class Desktop {
    private static final Pattern EXTENSION = Pattern.compile(".+\\.\\p{Alpha}{3,5}");

    private final Window window;
    private final Consumer<String> documents;
    private @Nullable File lastFolder;

    /** A kind of file that a dialog offers. */
    public record FileKind(String description, List<String> patterns) {}

    public Desktop(Window window, Consumer<String> documents) {
        this.window = window;
        this.documents = documents;
    }

    public Window window() {
        return window;
    }

    public List<Path> chooseFiles(String title, List<FileKind> kinds) {
        FileChooser chooser = chooser(title);
        kinds.forEach(kind -> chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(kind.description(), kind.patterns())));
        List<File> files = chooser.showOpenMultipleDialog(window);
        return files == null ? List.of() : files.stream().map(this::remember).toList();
    }

    public Optional<Path> chooseFile(String title) {
        return Optional.ofNullable(chooser(title).showOpenDialog(window)).map(this::remember);
    }

    /** A name that was typed without an extension gets that of the suggested one. */
    public Optional<Path> chooseTarget(String title, String suggestedName) {
        String extension = suggestedName.substring(suggestedName.lastIndexOf('.'));
        FileChooser chooser = chooser(title);
        chooser.setInitialFileName(suggestedName.replaceAll("[\\\\/:*?\"<>|]", "-"));
        // Windows hides extensions, and adds one only from a filter.
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("*" + extension, "*" + extension));
        File chosen = askWhereToSave(chooser);
        if (chosen == null || EXTENSION.matcher(chosen.getName()).matches()) {
            return Optional.ofNullable(chosen).map(this::remember);
        }
        Path completed = remember(new File(chosen + extension));
        // The dialog has not asked about replacing a file of the completed name.
        return Files.exists(completed)
                ? chooseTarget(title, String.valueOf(completed.getFileName()))
                : Optional.of(completed);
    }

    @Nullable
    File askWhereToSave(FileChooser chooser) {
        return chooser.showSaveDialog(window);
    }

    public Optional<Path> chooseFolder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        return Optional.ofNullable(chooser.showDialog(window)).map(File::toPath);
    }

    /** Opens a folder in the file manager. Finding one may take a while, so this has a thread of its own. */
    public void show(Path folder) {
        Threads.start("file-manager", () -> documents.accept(folder.toUri().toString()));
    }

    /** Opens a page in the user's browser, likewise. */
    public void browse(String address) {
        Threads.start("browser", () -> documents.accept(address));
    }

    public void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    private FileChooser chooser(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        // JavaFX refuses to open the dialog in a folder that is gone, such as one on a memory stick.
        if (lastFolder != null && lastFolder.isDirectory()) {
            chooser.setInitialDirectory(lastFolder);
        }
        return chooser;
    }

    private Path remember(File file) {
        lastFolder = file.getParentFile();
        return file.toPath();
    }
}
