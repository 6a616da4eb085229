"use strict";(()=>{document.documentElement.dataset.theme=localStorage.getItem("wavebolt.theme")??"auto";})();
