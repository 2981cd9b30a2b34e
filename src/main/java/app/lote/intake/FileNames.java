package app.lote.intake;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes file names from other file names, by way of their URIs. A name that is not in the system's encoding, as any
 * accented one under {@code LANG=C}, loses its bytes as a string, but not as a URI.
 */
final class FileNames {
    /** An extension is short; what follows any other dot belongs to the name. */
    private static final Pattern EXTENSION = Pattern.compile("\\.[A-Za-z0-9]{1,8}$");
    /** Leaves room, within the 255 bytes of a name, for a number, the extension and a note's ".txt". */
    private static final Pattern START_THAT_FITS = Pattern.compile("^(?:%..|[^%]){0,230}(?!%[89AB])");

    private FileNames() {}

    /** The file's name with its odd bytes escaped. */
    static String escaped(Path file) {
        String path = file.toUri().getRawPath();
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** A place in the folder that is free: under the file's name, or as "name (2).csv" and so on. */
    static Path freeIn(Path folder, Path file) {
        String name = escaped(file);
        Matcher dot = EXTENSION.matcher(name);
        int stemEnd = dot.find() ? dot.start() : name.length();
        Matcher fits = START_THAT_FITS.matcher(name.substring(0, stemEnd));
        String stem = fits.find() ? fits.group() : "";
        String extension = name.substring(stemEnd);
        Path target = in(folder, stem + extension);
        for (int copy = 2; Files.exists(target, LinkOption.NOFOLLOW_LINKS); copy++) {
            target = in(folder, stem + "%20(" + copy + ")" + extension);
        }
        return target;
    }

    static Path withSuffix(Path file, String suffix) {
        return Path.of(URI.create(file.toUri() + suffix));
    }

    private static Path in(Path folder, String escapedName) {
        String base = folder.toUri().toString();
        return Path.of(URI.create(base + (base.endsWith("/") ? "" : "/") + escapedName));
    }
}
