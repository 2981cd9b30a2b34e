package app.lote.service.desktop;

import app.lote.support.Failure;
import app.lote.support.OperatingSystem;
import app.lote.support.Reason;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;

/** Finds the command that starts this copy of Lote again. */
final class LaunchCommand {
    private LaunchCommand() {}

    /** Fails if this copy is neither a package nor a jar, or will not be there at the next login. */
    static List<String> of(OperatingSystem system, Properties java) {
        boolean windows = system == OperatingSystem.WINDOWS;
        String launcher = java.getProperty("jpackage.app-path");
        if (launcher != null) {
            if (system == OperatingSystem.MAC && launcher.matches("/Volumes/Lote[ 0-9]*/.*|.*/AppTranslocation/.*")) {
                throw Failure.of(Reason.INVALID, "desktop.autostart.disk-image");
            }
            // The terminal's launcher would keep a console open.
            return List.of(windows ? launcher.replaceFirst("(?i)lote-cli\\.exe$", "Lote.exe") : launcher);
        }
        String classPath = java.getProperty("java.class.path", "");
        if (!classPath.endsWith(".jar") || classPath.contains(File.pathSeparator)) {
            throw Failure.of(Reason.INVALID, "desktop.autostart.not-installed");
        }
        return List.of(
                Path.of(java.getProperty("java.home"), "bin", windows ? "javaw.exe" : "java")
                        .toString(),
                "-jar",
                Path.of(classPath).toAbsolutePath().normalize().toString());
    }
}
