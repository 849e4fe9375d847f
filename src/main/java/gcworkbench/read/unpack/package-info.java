/** Turns folders, archives, compressed files and pipes into plain files. */
package gcworkbench.read.unpack;
