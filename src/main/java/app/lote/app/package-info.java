/** The process: who owns the data folder, how other processes reach the owner, and how it starts and shuts down. */
@NullMarked
package app.lote.app;

import org.jspecify.annotations.NullMarked;
