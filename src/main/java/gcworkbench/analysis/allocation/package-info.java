/** Works out from allocation samples which sites, classes and threads allocate most. */
package gcworkbench.analysis.allocation;
