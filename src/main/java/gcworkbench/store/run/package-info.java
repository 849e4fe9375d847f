/** The files of one run, in its folder or in a .gcrun archive. */
package gcworkbench.store.run;
