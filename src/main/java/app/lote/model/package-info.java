/** Values and pure rules, and the one way to start a thread. Nothing here touches a file, the database or the network. */
@NullMarked
package app.lote.model;

import org.jspecify.annotations.NullMarked;
