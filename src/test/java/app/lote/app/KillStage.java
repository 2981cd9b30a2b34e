package app.lote.app;

import java.io.IOException;

/** Data that a child JVM can be killed in again and again. */
interface KillStage {
    /** On the data as it was at first. */
    Process start() throws IOException;

    /** The data is sound, and finishing the work gives what an unkilled run gives. */
    void assertRecovers();
}
