//! Every lab. Each module has a `LAB`, and a picture that its view in `www/src/lab/views/` draws.

pub mod boundary_burst;
pub mod bucket;

macro_rules! labs {
    ($($module:ident::$picture:ident,)*) => {
        pub const ALL: &[&super::Lab] = &[$(&$module::LAB),*];

        #[derive(Debug, PartialEq, serde::Serialize)]
        #[serde(untagged)]
        pub enum Picture {
            $($picture(Box<$module::$picture>)),*
        }

        $(impl From<$module::$picture> for Picture {
            fn from(picture: $module::$picture) -> Self {
                Self::$picture(Box::new(picture))
            }
        })*
    };
}

labs! {
    boundary_burst::BoundaryBurstPicture,
    bucket::BucketPicture,
}
