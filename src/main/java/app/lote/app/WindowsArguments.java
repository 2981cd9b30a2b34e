package app.lote.app;

import app.lote.support.OperatingSystem;
import com.sun.jna.NativeLibrary;
import com.sun.jna.platform.win32.Shell32Util;
import java.nio.charset.Charset;
import java.util.List;

/** Java gets its arguments on Windows in the ANSI code page, where a name such as Łódź.csv becomes another one. */
final class WindowsArguments {
    private WindowsArguments() {}

    /** On any other system, Java's are right. */
    static List<String> asTyped(List<String> fromJava) {
        if (OperatingSystem.current() != OperatingSystem.WINDOWS || fromJava.isEmpty()) {
            return fromJava;
        }
        try {
            String line = NativeLibrary.getInstance("kernel32")
                    .getFunction("GetCommandLineW")
                    .invokeString(new Object[0], /* wide */ true);
            return restore(
                    fromJava,
                    List.of(Shell32Util.CommandLineToArgv(line)),
                    Charset.forName(System.getProperty("native.encoding")));
        } catch (LinkageError e) { // a company's policy may forbid the library that JNA unpacks
            return fromJava;
        }
    }

    /** Java's are kept if they have lost nothing, since it has also expanded their wildcards. */
    static List<String> restore(List<String> fromJava, List<String> commandLine, Charset ansi) {
        int jar = commandLine.indexOf("-jar");
        // With neither of the two, the line is that of a package's own launcher.
        int last = jar >= 0 ? jar + 1 : Math.max(0, commandLine.indexOf(Main.class.getName()));
        List<String> typed = commandLine.subList(last + 1, commandLine.size());
        return typed.stream().allMatch(ansi.newEncoder()::canEncode) ? fromJava : typed;
    }
}
