/** Jobs in the database: their transitions, problems and callbacks, and what they remember. */
@NullMarked
package app.lote.store.job;

import org.jspecify.annotations.NullMarked;
