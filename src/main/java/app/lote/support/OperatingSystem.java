package app.lote.support;

/** The families of desktop that Lote tells apart. */
public enum OperatingSystem {
    /** Also any other system whose desktop follows freedesktop.org. */
    LINUX,
    MAC,
    WINDOWS;

    public static OperatingSystem current() {
        String name = System.getProperty("os.name");
        if (name.startsWith("Windows")) {
            return WINDOWS;
        }
        return name.startsWith("Mac") ? MAC : LINUX;
    }
}
